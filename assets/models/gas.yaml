format: 1
rig: cloud
turns: true
shadow: false
opacity: 0.66
shapes:
  - {ball: 0.27, at: [0.27, 0.2, 0], rough: 0.02, scale: [1, 0.8, 1], ring: 5, colour: [6a32a3, b06fe0]}
  - {ball: 0.33, at: [0, 0.42, 0], rough: 0.02, colour: [8a45c4, d59af0]}
  - {ball: 0.17, at: [0.24, 0.58, 0.1], rough: 0.02, ring: 3, colour: [b06fe0, e6b8fa]}
