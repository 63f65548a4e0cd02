# A couched ram on a plinth, for the processional way.
format: 1
shapes:
  - {box: [0.6, 0.34, 0.9], at: [0, 0.17, 0], bevel: 0.04, colour: [a88a6c, d4bc98]}
  - {ball: 0.27, at: [0, 0.53, -0.08], scale: [0.95, 0.85, 1.35], colour: [c9ad8a, f3e4c6]}
  - {box: [0.26, 0.3, 0.28], at: [0, 0.8, 0.22], bevel: 0.06, colour: [c9ad8a, f3e4c6]}
  - {box: [0.17, 0.15, 0.2], at: [0, 0.73, 0.4], colour: [c9ad8a, f3e4c6]}
  - {box: [0.09, 0.1, 0.3], at: [0.13, 0.39, 0.28], mirror: true, bevel: 0, colour: [c9ad8a, f3e4c6]}
  - {lathe: [[0, 0], [0.15, 0], [0.15, 0.08], [0.07, 0.1], [0, 0.16]], sides: 7, at: [0.12, 0.84, 0.16], turn: [90, 90, 0], mirror: true, colour: [d8942a, ffdc6a]}
