format: 1
rig: machine
parts:
  frame:
    shapes:
      - {box: [0.84, 0.03, 0.62], at: [0, 0.005, 0], bevel: 0, colour: e3d7c2}
      - {box: [0.82, 0.01, 0.4], at: [0, 0.02, 0], bevel: 0, colour: 1c6874}
      - {box: [0.82, 0.01, 0.06], at: [0, 0.023, 0], bevel: 0, colour: e8b055}
      - {box: [0.12, 1.26, 0.5], at: [0.46, 0.63, 0], bevel: 0.03, mirror: true, colour: [c9bba6, f5ead4]}
      - {box: [0.16, 0.16, 0.58], at: [0.46, 0.08, 0], bevel: 0, mirror: true, colour: [b3a698, dfd2bc]}
      - {box: [0.16, 0.08, 0.56], at: [0.46, 1.28, 0], bevel: 0.025, mirror: true, colour: [c07f32, f0bc5e]}
      - {box: [0.128, 0.84, 0.22], at: [0.46, 0.7, 0], bevel: 0, mirror: true, colour: [1c6874, 2f9c9c]}
      - {box: [0.06, 0.66, 0.508], at: [0.46, 0.76, 0], bevel: 0, mirror: true, colour: 1f2c40}
      - {box: [0.09, 0.012, 0.36], at: [0.46, 1.322, 0], bevel: 0, mirror: true, colour: 1f2c40}
  door:
    shift: [0, -1.22, 0]
    shapes:
      - {box: [0.86, 1.2, 0.36], at: [0, 0.6, 0], bevel: 0.035, colour: [1c6874, 2f9c9c]}
      - {box: [0.84, 0.1, 0.4], at: [0, 1.08, 0], bevel: 0, colour: [c07f32, f0bc5e]}
      - {box: [0.84, 0.12, 0.4], at: [0, 0.16, 0], bevel: 0, colour: [c07f32, f0bc5e]}
      - {box: [0.8, 0.01, 0.07], at: [0, 1.199, 0], bevel: 0, colour: e8b055}
      # Chevrons point the way that it opens.
      - {box: [0.32, 0.1, 0.39], at: [0.078, 0.76, 0], turn: [0, 0, 45], bevel: 0, mirror: true, colour: e8b055}
      - {box: [0.32, 0.1, 0.39], at: [0.078, 0.5, 0], turn: [0, 0, 45], bevel: 0, mirror: true, colour: e8b055}
  lit:
    lamp: true
    shapes:
      - {box: [0.044, 0.62, 0.52], at: [0.46, 0.76, 0], bevel: 0, mirror: true, glow: true, colour: 7af0d9}
      - {box: [0.07, 0.03, 0.33], at: [0.46, 1.33, 0], bevel: 0, mirror: true, glow: true, colour: 7af0d9}
