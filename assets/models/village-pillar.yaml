# A broken pillar, for the way to the Ruins.
format: 1
turns: true
shapes:
  - {box: [0.72, 0.2, 0.72], bevel: 0.03, at: [0, 0.1, 0], colour: [c9a878, ecd6a8]}
  - {lathe: [[0.31, 0.2], [0.25, 0.32], [0.23, 1], [0, 1]], sides: 8, colour: [d8bc8c, f8e8c4]}
  - {lathe: [[0.225, 0], [0.215, 0.5], [0, 0.42]], sides: 8, at: [0.02, 1.01, 0], turn: [0, 20, 4], rough: 0.04, colour: [e4cc9e, fff2d4]}
  - {lathe: [[0.245, 0.5], [0.245, 0.6]], sides: 8, colour: 2f9c9c}
  - {ball: 0.16, detail: 0, at: [0.3, 0.2, 0.26], colour: [3a8550, 7cc05a]}
