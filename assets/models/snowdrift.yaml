format: 1
shapes:
  - {lathe: [[0.17, 0], [0.1, 0.035], [0, 0.048]], sides: 7, scale: [1.25, 0.8, 0.8], rough: 0.008, colour: [b4d2fa, c9e0fd]}
