# One pier of the aqueduct, with its water running.
format: 1
shapes:
  - {box: [0.55, 1.9, 0.7], at: [0, 0.95, 0], bevel: 0.04, colour: [b87c58, e4bc8c]}
  - {box: [0.7, 0.14, 0.82], at: [0, 1.35, 0], colour: [c9ad8a, f3e4c6]}
  - {box: [0.72, 0.26, 0.66], at: [0.42, 1.85, 0], turn: [0, 0, 52], mirror: true, colour: [d0a070, ecc898]}
  - {box: [0.5, 0.24, 0.68], at: [0.78, 2.12, 0], turn: [0, 0, 14], mirror: true, colour: [c9ad8a, f3e4c6]}
  - {box: [1.1, 0.5, 0.6], at: [0, 2.1, 0], bevel: 0, colour: [d0a070, e4bc8c]}
  - {box: [2, 0.26, 0.78], at: [0, 2.4, 0], colour: [b8503a, d8704a]}
  - {box: [2, 0.18, 0.14], at: [0, 2.62, 0.35], colour: [c9ad8a, f3e4c6]}
  - {box: [2, 0.18, 0.14], at: [0, 2.62, -0.35], colour: [c9ad8a, f3e4c6]}
  - {box: [2, 0.1, 0.56], at: [0, 2.6, 0], bevel: 0, glow: true, colour: [38a8b4, 6cd8d0]}
  - {ball: 0.22, detail: 0, at: [0.3, 2.35, 0.4], scale: [1.3, 1.4, 0.5], colour: [4c8a48, 86b45c]}
  - {ball: 0.15, detail: 0, at: [0.15, 1.95, 0.38], scale: [1, 1.7, 0.5], colour: [4c8a48, 86b45c]}
