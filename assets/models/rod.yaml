format: 1
size: 1.15
shapes:
  - {lathe: [[0.05, -0.36], [0.05, 0.36]], sides: 6, at: [0, 0.09, 0], turn: [0, -90, -90], colour: [6c7d9c, c3cfdf]}
  - {lathe: [[0.05, -0.14], [0.085, -0.12], [0.085, 0.12], [0.05, 0.14]], sides: 6, at: [0, 0.09, 0], turn: [0, -90, -90], colour: [a8542a, ee9a55]}
  - {ball: 0.09, at: [0, 0.09, 0.37], detail: 1, ring: 2, colour: [a8542a, f5b070]}
