format: 1
rig: portal
size: 1.12
light: 1.3
parts:
  arch:
    shapes:
      - {box: [1.3, 0.06, 0.74], at: [0, 0.02, 0], bevel: 0.025, colour: e3d7c2}
      - {box: [0.34, 0.22, 0.42], at: [0.54, 0.13, 0], bevel: 0.035, mirror: true, colour: [b3a698, d9ccb8]}
      - {box: [0.26, 0.38, 0.32], at: [0.54, 0.43, 0], bevel: 0.035, rough: 0.008, mirror: true, colour: [c4b7a6, e3d7c2]}
      - {box: [0.27, 0.36, 0.33], at: [0.53, 0.8, 0], bevel: 0.035, rough: 0.008, mirror: true, colour: [c4b7a6, e8dcc7]}
      - {box: [0.27, 0.34, 0.32], at: [0.5, 1.14, 0], turn: [0, 0, 12], bevel: 0.035, mirror: true, colour: [c4b7a6, e3d7c2]}
      - {box: [0.27, 0.38, 0.34], at: [0.32, 1.44, 0], turn: [0, 0, 50], bevel: 0.035, mirror: true, colour: [cfc3b0, efe3cf]}
      - {box: [0.34, 0.36, 0.42], at: [0, 1.6, 0], bevel: 0.045, colour: [d9ccb8, f7edd9]}
      - {box: [0.11, 0.11, 0.46], at: [0, 1.6, 0], turn: [0, 0, 45], glow: true, colour: 7af0d9}
      - {ball: 0.15, at: [0.6, 0.24, 0.14], detail: 0, scale: [1.1, 0.6, 1], rough: 0.03, colour: [4f9450, 8fc866]}
      - {ball: 0.16, at: [-0.42, 1.5, 0.02], detail: 0, scale: [1.1, 0.55, 1.2], turn: [0, 0, 40], rough: 0.03, colour: [5fa652, 9ed16e]}
  veil:
    shapes:
      - {box: [0.82, 1.2, 0.05], at: [0, 0.64, 0], bevel: 0, glow: true, colour: [fffbe0, 74e3d1]}
      - {box: [0.56, 0.26, 0.05], at: [0, 1.37, 0], bevel: 0, glow: true, colour: [74e3d1, 54d1cc]}
