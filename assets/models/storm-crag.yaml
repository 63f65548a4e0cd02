# A spire of dark rock with a vein of copper.
format: 1
turns: true
shapes:
  - {lathe: [[0.46, 0], [0.36, 0.8], [0.2, 1.5], [0, 1.85]], sides: 5, rough: 0.05, colour: [45426a, 9a94b8]}
  - {lathe: [[0.26, 0], [0.18, 0.55], [0, 0.9]], sides: 5, at: [0, 0, 0.3], turn: [10, 0, 0], rough: 0.05, ring: 2, colour: [45426a, 8680a4]}
  - {lathe: [[0.07, 0], [0.09, 0.25], [0, 0.42]], sides: 4, at: [0.34, 0, 0.1], turn: [0, 0, -22], ring: 3, colour: [b85c2c, ffb068]}
