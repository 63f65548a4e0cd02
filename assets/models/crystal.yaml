format: 1
shapes:
  - {lathe: [[0.025, 0], [0.04, 0.13], [0, 0.2]], sides: 4, turn: [10, 0, 0], colour: [5cbcf0, c9f7f5]}
  - {lathe: [[0.035, 0], [0, 0.12]], sides: 3, at: [0, 0, 0.03], turn: [40, 0, 0], rough: 0.008, ring: 3, colour: [5cbcf0, b0eef2]}
