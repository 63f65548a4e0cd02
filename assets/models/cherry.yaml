format: 1
turns: true
sway: 0.022
shapes:
  - {lathe: [[0.22, 0], [0.12, 0.15], [0.1, 0.4]], sides: 6, rough: 0.012, colour: [54323c, 7d4a48]}
  - {lathe: [[0.1, -0.02], [0.085, 0.43]], sides: 5, at: [0, 0.38, 0], turn: [11, 90, 0], colour: 7d4a48}
  - {lathe: [[0.08, -0.02], [0.05, 0.77]], sides: 5, at: [0.08, 0.76, 0], turn: [8, -90, 0], colour: 7d4a48}
  - {lathe: [[0.06, -0.02], [0.04, 0.61]], sides: 4, at: [0.07, 0.7, 0], turn: [32, 71, 0], colour: 7d4a48}
  - {lathe: [[0.06, -0.02], [0.04, 0.69]], sides: 4, at: [0.05, 0.72, 0], turn: [38, -58, 0], colour: 7d4a48}
  - {lathe: [[0.05, -0.02], [0.04, 0.68]], sides: 4, at: [0.05, 0.8, 0], turn: [34, -156, 0], colour: 7d4a48}
  - {ball: 0.5, at: [0, 1.6, 0], scale: [1, 0.74, 1], rough: 0.04, colour: [ff9fa8, ffdcd9]}
  - {ball: 0.36, at: [0.27, 1.26, 0.1], scale: [1, 0.74, 1], rough: 0.035, colour: [f87e8a, ffc2c0]}
  - {ball: 0.36, at: [-0.22, 1.3, 0.19], scale: [1, 0.74, 1], rough: 0.035, colour: [f87e8a, ffc2c0]}
  - {ball: 0.35, at: [-0.08, 1.34, -0.28], scale: [1, 0.74, 1], rough: 0.035, colour: [f87e8a, ffc2c0]}
  - {lathe: [[0, -0.012], [0.04, 0], [0, 0.012]], sides: 3, at: [0.1, 0.8, 0.45], turn: [35, 0, 20], rough: 0.01, ring: 3, colour: ffd9d6}
