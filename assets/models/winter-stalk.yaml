format: 1
sway: 0.2
shapes:
  - {lathe: [[0.011, 0], [0, 0.19]], sides: 3, scatter: {count: 3, spread: 0.03, lean: 32}, colour: [8a88a8, c0a8a0]}
  - {lathe: [[0, 0.15], [0.018, 0.18], [0, 0.21]], sides: 3, colour: b0928c}
