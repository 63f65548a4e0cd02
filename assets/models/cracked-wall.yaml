format: 1
shapes:
  - {box: [0.86, 0.99, 0.76], at: [0, 0.5, 0], bevel: 0, colour: 2b2440}
  - {box: [0.53, 0.37, 0.98], at: [-0.23, 0.19, 0], turn: [0, 2, 0], bevel: 0.04, rough: 0.02, colour: [7d7494, 9a90ad]}
  - {box: [0.38, 0.37, 0.95], at: [0.3, 0.19, 0], turn: [0, -5, 3], bevel: 0.04, rough: 0.02, colour: [746b8c, 948aa8]}
  - {box: [0.3, 0.36, 0.93], at: [-0.35, 0.58, 0], turn: [0, -4, 5], bevel: 0.04, rough: 0.025, colour: [877d9e, a59bb8]}
  - {box: [0.24, 0.33, 1.02], at: [-0.02, 0.59, 0.02], turn: [3, 6, -12], bevel: 0.04, rough: 0.025, colour: [7d7494, 9a90ad]}
  - {box: [0.28, 0.36, 0.93], at: [0.34, 0.6, 0], turn: [0, 3, -4], bevel: 0.04, rough: 0.025, colour: [8c82a3, aaa0bd]}
  - {box: [0.42, 0.33, 0.46], at: [-0.28, 0.99, 0.24], turn: [4, 4, -9], bevel: 0.04, rough: 0.03, colour: [948aa8, bab0c9]}
  - {box: [0.38, 0.37, 0.4], at: [-0.29, 1, -0.27], turn: [-4, -6, -4], bevel: 0.04, rough: 0.03, colour: [948aa8, bab0c9]}
  - {box: [0.4, 0.3, 0.54], at: [0.27, 0.98, -0.2], turn: [0, 8, 11], bevel: 0.04, rough: 0.03, colour: [8c82a3, b3a9c4]}
  - {box: [0.26, 0.2, 0.27], at: [0.3, 0.91, 0.3], turn: [10, -20, 6], bevel: 0.04, rough: 0.03, colour: [8c82a3, b3a9c4]}
  - {box: [0.13, 0.11, 0.13], at: [0.12, 0.05, 0.61], turn: [0, 30, 12], ring: 2, colour: 9a90ad}
