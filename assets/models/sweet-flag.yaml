format: 1
sway: 0.22
shapes:
  - {lathe: [[0.026, 0], [0, 0.16]], sides: 3, scatter: {count: 3, spread: 0.04, lean: 34}, colour: [4f9e74, aedc96]}
