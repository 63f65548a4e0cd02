format: 1
sway: 0.18
shapes:
  - {lathe: [[0.026, 0], [0, 0.11]], sides: 3, scatter: {count: 4, spread: 0.045, lean: 45}, colour: [6f8544, a9b868]}
