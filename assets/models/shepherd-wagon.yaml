# Painted tin, since wood would be expected to burn.
format: 1
shapes:
  - {box: [1.5, 0.85, 0.85], at: [0, 0.78, 0], colour: [1c6874, 3ab0a8]}
  - {box: [1.56, 0.08, 0.92], at: [0, 0.38, 0], colour: f0dcb8}
  - {lathe: [[0, -0.86], [0.54, -0.86], [0.54, 0.86], [0, 0.86]], sides: 10, at: [0, 1.22, 0], scale: [0.6, 1, 1], turn: [0, 0, 90], colour: e8704a}
  - {lathe: [[0, -0.5], [0.25, -0.5], [0.25, 0.5], [0.08, 0.5], [0, 0.55]], sides: 9, at: [0.52, 0.25, 0], turn: [90, 0, 0], mirror: true, colour: ffcf4a}
  - {box: [0.36, 0.32, 0.04], at: [0.35, 0.82, 0.43], mirror: true, colour: fff6e0}
  - {box: [0.26, 0.22, 0.04], bevel: 0, at: [0.35, 0.82, 0.445], mirror: true, glow: true, colour: [ffb040, fff0b0]}
  - {box: [0.04, 0.62, 0.38], at: [0.76, 0.73, 0], colour: fff6e0}
  - {box: [0.24, 0.2, 0.42], at: [0.9, 0.1, 0], colour: d9ccb8}
  - {lathe: [[0.06, 0], [0.06, 0.4], [0.12, 0.42], [0, 0.54]], sides: 6, at: [-0.45, 1.4, 0], colour: 46566a}
