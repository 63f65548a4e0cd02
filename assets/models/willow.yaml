format: 1
turns: true
sway: 0.04
shapes:
  - {lathe: [[0.25, 0], [0.13, 0.18], [0.1, 0.7], [0.13, 1.5]], sides: 6, rough: 0.02, colour: [3e3038, 6e5544]}
  - {ball: 0.43, at: [0, 1.72, 0], scale: [1, 0.75, 1], rough: 0.035, colour: [6f9f58, c3d97a]}
  - {lathe: [[0, -0.85], [0.13, -0.45], [0.22, 0], [0.15, 0.17], [0, 0.22]], sides: 5, at: [0, 1.52, 0.36], turn: [-11, 0, 0], rough: 0.035, ring: 6, colour: [3a8068, a9cb6e]}
  - {lathe: [[0, -0.85], [0.075, -0.25], [0, 0.1]], sides: 4, at: [0.27, 1.35, 0.47], turn: [-4, 30, 0], rough: 0.04, ring: 6, colour: [7fb56a, b9d478]}
  - {lathe: [[0, -0.5], [0.05, -0.15], [0, 0.1]], sides: 3, at: [0, 1.05, 0.57], rough: 0.03, ring: 6, colour: [4f9468, 86b866]}
