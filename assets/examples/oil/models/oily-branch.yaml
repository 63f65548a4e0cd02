format: 1
shapes:
  - {box: [0.72, 0.11, 0.11], at: [0, 0.06, 0], bevel: 0.035, colour: [b8700f, ffcb3d]}
  - {box: [0.3, 0.08, 0.08], at: [0.16, 0.06, -0.11], turn: [0, 42, 0], bevel: 0.025, colour: [b8700f, ffcb3d]}
  - {ball: 0.075, at: [0.22, 0.08, 0], mirror: true, colour: [e59a17, ffe27a]}
