# Three round berries in a bunch.
format: 1
shapes:
  - {ball: 0.16, at: [0.145, 0.35, -0.03], mirror: true, colour: [ff58a0, ffc0e0]}
  - {ball: 0.165, at: [0, 0.18, 0.1], colour: [ff58a0, ffc0e0]}
  - {lathe: [[0, 0], [0.08, 0.09], [0, 0.22]], sides: 3, at: [0, 0.44, -0.02], turn: [0, 0, -35], scale: [1, 1, 0.6], mirror: true, colour: [a8e060, e4ffa0]}
