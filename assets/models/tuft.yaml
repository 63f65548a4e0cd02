format: 1
sway: 0.25
shapes:
  - {lathe: [[0.028, 0], [0, 0.16]], sides: 3, scatter: {count: 3, spread: 0.05, lean: 28}, colour: [63a650, a6d973]}
