format: 1
turns: true
sway: 0.022
shapes:
  - {lathe: [[0.24, 0], [0.13, 0.16], [0.1, 0.6], [0.14, 1.05]], sides: 6, rough: 0.015, colour: [5e3a42, 8f5a3e]}
  - {lathe: [[0.06, 0], [0.04, 0.5]], sides: 5, at: [0.04, 0.62, 0], turn: [0, 0, -42], ring: 3, colour: 7a4a3c}
  - {ball: 0.52, at: [0, 1.48, 0], scale: [1, 0.9, 1], rough: 0.05, colour: [f28a34, ffc257]}
  - {ball: 0.36, at: [0.38, 1.2, 0], scale: [1, 0.85, 1], rough: 0.05, ring: 4, colour: [c9482f, f28a34]}
  - {ball: 0.28, at: [0.2, 1.78, 0.12], rough: 0.04, colour: [f28a34, ffc257]}
