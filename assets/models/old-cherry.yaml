# A broad old cherry.
format: 1
turns: true
sway: 0.015
shapes:
  - {lathe: [[0.36, 0], [0.2, 0.22], [0.16, 1]], sides: 6, rough: 0.02, colour: [54323c, 8d5a50]}
  - {lathe: [[0.12, -0.03], [0.06, 1.089]], sides: 5, at: [0, 0.85, 0], turn: [37, 72, 0], colour: [54323c, 8d5a50], ring: 3}
  - {ball: 0.72, at: [0, 2.3, 0], scale: [1, 0.66, 1], rough: 0.05, colour: [ff9fa8, ffe4e0]}
  - {ball: 0.55, at: [0.68, 1.85, 0.2], scale: [1, 0.66, 1], rough: 0.05, ring: 3, colour: [f87e8a, ffc2c0]}
  - {ball: 0.36, detail: 0, at: [0.55, 1.7, -0.6], scale: [1, 0.7, 1], rough: 0.03, ring: 3, colour: [ff9fa8, ffe4e0]}
