# A cube, tied with a ribbon.
format: 1
shapes:
  - {box: [0.41, 0.41, 0.41], bevel: 0.02, at: [0, 0.31, 0], colour: [087898, 18a0c0]}
  - {box: [0.425, 0.425, 0.11], bevel: 0, at: [0, 0.31, 0], colour: [ffe070, fff8c0]}
  - {box: [0.11, 0.428, 0.425], bevel: 0, at: [0, 0.31, 0], colour: [ffe070, fff8c0]}
  - {lathe: [[0, 0], [0.075, 0.12], [0.05, 0.17], [0, 0.18]], sides: 5, at: [0, 0.52, 0], turn: [0, 0, -62], mirror: true, colour: [ffe070, fff8c0]}
