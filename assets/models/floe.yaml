format: 1
shapes:
  - {lathe: [[0.075, 0], [0.065, 0.02], [0, 0.022]], sides: 5, scale: [1.2, 1, 0.85], rough: 0.008, colour: [8fc0e0, d5e8f7]}
