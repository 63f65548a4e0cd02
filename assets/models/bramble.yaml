format: 1
sway: 0.02
flames: [{at: [0, 0.5, 0], size: 1.15}, {at: [0.3, 0.25, 0.22], size: 0.8}, {at: [-0.28, 0.3, 0.28], size: 0.7}, {at: [0.25, 0.3, -0.3], size: 0.65}]
shapes:
  - {ball: 0.36, at: [0, 0.48, 0], scale: [1, 1.2, 1], rough: 0.07, colour: [3d2436, 8a4a42]}
  - {ball: 0.26, at: [0.24, 0.24, 0.1], rough: 0.06, ring: 5, colour: [3d2436, 7a4040]}
  - {lathe: [[0.04, 0], [0.04, 0.4], [0, 0.8]], sides: 4, at: [0.42, 0, 0.1], turn: [38, 0, 8], ring: 7, colour: [6b3a30, c98a4e]}
  - {lathe: [[0.055, 0], [0, 0.3]], sides: 4, at: [0.38, 0.3, 0], turn: [0, 0, -72], ring: 9, colour: [b5733f, f7d9a0]}
  - {lathe: [[0.055, 0], [0, 0.3]], sides: 4, at: [0.27, 0.6, 0.06], turn: [0, 0, -52], ring: 8, colour: [b5733f, f7d9a0]}
  - {lathe: [[0.055, 0], [0, 0.3]], sides: 4, at: [0.12, 0.82, 0], turn: [0, 0, -24], ring: 4, colour: [b5733f, f7d9a0]}
  - {ball: 0.045, at: [0.36, 0.52, 0.14], detail: 0, ring: 5, colour: e8384a}
