format: 1
shapes:
  - {ball: 0.05, at: [0, 0.008, 0], detail: 0, scale: [1.25, 0.6, 1], rough: 0.012, colour: [b39878, e3d0b0]}
