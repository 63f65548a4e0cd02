# Mossy rocks.
format: 1
turns: true
shapes:
  - {ball: 0.4, detail: 0, at: [0, 0.25, 0], scale: [1, 1.15, 0.85], rough: 0.05, colour: [8c8494, cfc3bc]}
  - {ball: 0.24, detail: 0, at: [0.3, 0.1, 0.2], rough: 0.04, colour: [8c8494, cfc3bc]}
  - {ball: 0.26, detail: 0, at: [-0.04, 0.55, 0], scale: [1, 0.45, 1], colour: [4a9a60, 8fc878]}
  - {ball: 0.17, detail: 0, at: [-0.28, 0.06, 0.25], colour: [4a9a60, 8fc878]}
