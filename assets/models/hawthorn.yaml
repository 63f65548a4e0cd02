format: 1
turns: true
sway: 0.02
shapes:
  - {ball: 0.38, at: [0, 0.3, 0], scale: [1, 0.9, 1], rough: 0.04, colour: [3a7d52, 7cc05a]}
  - {ball: 0.24, detail: 0, at: [0.27, 0.16, 0], ring: 3, rough: 0.02, colour: [2f7048, 5fa652]}
  - {ball: 0.05, detail: 0, at: [0.27, 0.5, 0.05], ring: 4, colour: fff6e0}
  - {ball: 0.05, detail: 0, at: [0.06, 0.62, 0.1], ring: 2, colour: ffd6e3}
