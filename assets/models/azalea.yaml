# A low bush in flower.
format: 1
turns: true
shapes:
  - {ball: 0.34, at: [0, 0.2, 0], scale: [1, 0.75, 1], rough: 0.03, colour: [3a8558, 78bc70]}
  - {ball: 0.2, detail: 0, at: [0.28, 0.12, 0.14], colour: [3a8558, 78bc70]}
  - {ball: 0.075, detail: 0, at: [0.24, 0.34, 0], ring: 5, colour: [f8688a, ffc2d0]}
  - {ball: 0.07, detail: 0, at: [0.05, 0.45, 0.07], ring: 2, colour: [ffc2d0, fff0f0]}
