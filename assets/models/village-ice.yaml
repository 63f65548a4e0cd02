# Ice in a drift of snow, for the way to the Glacier.
format: 1
turns: true
shapes:
  - {lathe: [[0.56, 0], [0.42, 0.13], [0, 0.2]], sides: 8, rough: 0.03, colour: [cfe2fa, f8fbff]}
  - {lathe: [[0.16, 0], [0.22, 0.85], [0, 1.25]], sides: 5, turn: [6, 0, 0], colour: [5cbcf0, d8fafa]}
  - {lathe: [[0.1, 0], [0.14, 0.42], [0, 0.68]], sides: 4, at: [0, 0, 0.17], turn: [26, 0, 0], ring: 3, colour: [4aa8e8, c0f2f6]}
