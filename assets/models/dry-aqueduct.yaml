# One pier of an aqueduct, whose arches meet the next, two tiles off.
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
