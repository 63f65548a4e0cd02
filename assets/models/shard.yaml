format: 1
shapes:
  - {lathe: [[0.06, 0], [0.055, 0.036], [0, 0.036]], sides: 3, rough: 0.006, colour: [c9b08c, f7e9cc]}
  - {lathe: [[0.045, 0], [0.04, 0.032], [0, 0.032]], sides: 4, at: [0.11, 0, 0.05], turn: [0, 25, 0], colour: [2f7f88, 56b0ad]}
