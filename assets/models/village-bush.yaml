# Shows where a house's footing blocks the way.
format: 1
turns: true
shapes:
  - {ball: 0.33, at: [0, 0.2, 0], scale: [1, 0.85, 1], rough: 0.04, colour: [3a7d52, 8fc866]}
  - {ball: 0.2, detail: 0, at: [0.26, 0.1, 0], rough: 0.03, ring: 3, colour: [2f7048, 6fb552]}
