format: 1
sway: 0.25
shapes:
  - {lathe: [[0.02, 0], [0, 0.2]], sides: 3, scatter: {count: 4, spread: 0.035, lean: 42}, colour: [356b56, 96b86c]}
