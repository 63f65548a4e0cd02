format: 1
rig: cloud
turns: true
shadow: false
opacity: 0.46
shapes:
  - {ball: 0.34, at: [0.34, 0.17, 0], rough: 0.02, scale: [1, 0.62, 1.15], ring: 4, colour: [6a2fb0, a862e8]}
  - {ball: 0.42, at: [0, 0.36, 0], scale: [1, 0.75, 1], rough: 0.02, colour: [8a40d0, d08ff7]}
  - {ball: 0.2, at: [0.3, 0.56, 0.1], rough: 0.02, ring: 2, colour: [b56fee, e6b8fa]}
