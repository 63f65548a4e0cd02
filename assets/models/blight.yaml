format: 1
turns: true
shapes:
  - {ball: 0.42, at: [0, 0.24, 0], scale: [1.1, 0.85, 1.1], rough: 0.06, colour: [2c1840, 5c2a80]}
  - {lathe: [[0.15, 0], [0.17, 0.35], [0, 0.85]], sides: 5, at: [0, 0.25, 0], rough: 0.03, colour: [5c2a80, c070f0]}
  - {lathe: [[0.11, 0], [0.13, 0.25], [0, 0.62]], sides: 5, at: [0, 0.2, 0.2], turn: [28, 0, 0], rough: 0.03, ring: 5, colour: [4a2068, a850e0]}
  - {ball: 0.07, at: [0.24, 0.33, 0.33], detail: 0, ring: 5, glow: true, colour: [e070ff, ffd8ff]}
