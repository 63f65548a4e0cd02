# It keeps to the north-west half, since the hero stands on its tile.
format: 1
light: 0.8
shapes:
  - {box: [0.46, 0.12, 0.3], bevel: 0.03, at: [-0.27, 0.06, -0.27], turn: [0, 45, 0], colour: [b3a698, d9ccb8]}
  - {box: [0.26, 0.66, 0.2], bevel: 0.03, at: [-0.27, 0.44, -0.27], turn: [0, 45, 0], colour: [c4b7a6, efe3cf]}
  - {lathe: [[0.14, 0], [0.14, 0.05], [0, 0.1]], sides: 8, at: [-0.199, 0.36, -0.199], turn: [90, 45, 0], colour: [d8a024, f8e060]}
  - {lathe: [[0.035, 0], [0.03, 0.509]], sides: 5, at: [-0.15, 0.36, -0.15], turn: [45, 135, 0], colour: [27303f, 46566a]}
  - {ball: 0.095, detail: 1, at: [0.105, 0.72, -0.404], turn: [0, 45, 0], colour: [c22f3a, f0533f]}
  - {lathe: [[0.1, 0.76], [0.15, 0.81], [0, 0.81]], sides: 6, at: [-0.27, 0, -0.27], turn: [0, 45, 0], colour: [1c6874, 2f9c9c]}
  - {lathe: [[0.1, 0.81], [0.12, 0.99]], sides: 6, glow: true, at: [-0.27, 0, -0.27], turn: [0, 45, 0], colour: [7af0d9, e8fff8]}
  - {lathe: [[0, 0.99], [0.16, 0.99], [0, 1.1]], sides: 6, at: [-0.27, 0, -0.27], turn: [0, 45, 0], colour: [1c6874, 2f9c9c]}
