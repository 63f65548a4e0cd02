# Round stones at the edge of water.
format: 1
turns: true
shapes:
  - {ball: 0.34, detail: 0, at: [-0.06, 0.16, 0], scale: [1, 0.85, 1], rough: 0.04, colour: [8f8888, cfc3b0]}
  - {ball: 0.2, detail: 0, at: [0.26, 0.08, 0.2], rough: 0.03, colour: [8f8888, d9ccb8]}
