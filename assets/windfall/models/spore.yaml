# Dark violet, with glowing pores. Its spikes are crooked, so that it never looks like a star to collect.
format: 1
shapes:
  - {ball: 0.2, at: [0, 0.31, 0], rough: 0.02, colour: [280c48, 5c2094]}
  - {lathe: [[0.075, -0.04], [0, 0.19]], sides: 4, at: [0, 0.449, 0.098], turn: [27, 25, 0], ring: 3, colour: [300c54, 7028b0]}
  - {lathe: [[0.075, -0.04], [0, 0.19]], sides: 4, at: [0.058, 0.316, 0.16], turn: [88, 40, 0], ring: 7, colour: [300c54, 7028b0]}
  - {lathe: [[0.075, -0.04], [0, 0.19]], sides: 4, at: [0.091, 0.176, 0.052], turn: [150, 85, 0], ring: 3, colour: [300c54, 7028b0]}
  - {ball: 0.05, detail: 0, at: [0.125, 0.415, 0.072], ring: 3, glow: true, colour: d878ff}
  - {lathe: [[0.05, 0], [0, 0.04]], sides: 5, at: [0, 0.21, 0.15], turn: [124, 0, 0], ring: 3, glow: true, colour: d878ff}
