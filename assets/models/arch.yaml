# All that glows is in the veil, so that a shut arch looks asleep.
format: 1
rig: portal
size: 1.12
parts:
  arch:
    shapes:
      - {box: [1.3, 0.06, 0.74], bevel: 0, at: [0, 0.02, 0], colour: 979a9c}
      - {box: [0.35, 0.22, 0.42], bevel: 0.035, at: [0.54, 0.13, 0], mirror: true, colour: [5f6675, 8d939c]}
      - {box: [0.27, 0.72, 0.32], bevel: 0.035, at: [0.54, 0.6, 0], rough: 0.008, mirror: true, colour: [6f7682, a2a6a8]}
      - {box: [0.32, 0.07, 0.38], bevel: 0, at: [0.54, 0.98, 0], mirror: true, colour: [474e5e, 5f6675]}
      - {box: [0.27, 0.34, 0.32], bevel: 0.035, at: [0.5, 1.16, 0], turn: [0, 0, 12], mirror: true, colour: [6f7682, a2a6a8]}
      - {box: [0.27, 0.38, 0.34], bevel: 0.035, at: [0.32, 1.45, 0], turn: [0, 0, 50], mirror: true, colour: [6f7682, a2a6a8]}
      - {box: [0.34, 0.34, 0.42], bevel: 0.045, at: [0, 1.59, 0], colour: [6f7682, a2a6a8]}
      - {lathe: [[0.1, 0], [0.08, 0.04], [0.2, 0.12], [0.24, 0.22], [0.195, 0.22]], sides: 7, at: [0, 1.75, 0], colour: [7c828c, c0c2bc]}
      - {lathe: [[0.195, 0.22], [0.12, 0.14], [0, 0.13]], sides: 7, at: [0, 1.75, 0], colour: 2b3040}
      - {box: [0.1, 0.1, 0.43], bevel: 0, at: [0, 1.59, 0], turn: [0, 0, 45], colour: 2b3040}
      - {box: [0.05, 0.3, 0.34], bevel: 0, at: [0.54, 0.62, 0], mirror: true, colour: 2b3040}
      - {ball: 0.15, detail: 0, at: [0.6, 0.24, 0.16], scale: [1.1, 0.6, 1], colour: [4f7d55, 7fa565]}
      - {ball: 0.19, detail: 0, at: [-0.42, 1.56, 0.02], scale: [1.1, 0.55, 1.3], turn: [0, 0, 40], colour: [4f7d55, 7fa565]}
      - {lathe: [[0, -0.1], [0.075, 0.01], [0, 0.08]], sides: 4, at: [-0.375, 1.4, 0.21], turn: [0, 0, 28], scale: [1, 1, 0.4], colour: [4f7d55, 7fa565]}
      - {lathe: [[0, -0.1], [0.07, 0.01], [0, 0.08]], sides: 4, at: [-0.465, 1.285, 0.21], turn: [0, 0, -28], scale: [1, 1, 0.4], colour: [4f7d55, 7fa565]}
      - {lathe: [[0, -0.1], [0.065, 0.01], [0, 0.08]], sides: 4, at: [-0.375, 1.17, 0.21], turn: [0, 0, 28], scale: [1, 1, 0.4], colour: [4f7d55, 7fa565]}
      - {lathe: [[0, -0.1], [0.06, 0.01], [0, 0.08]], sides: 4, at: [-0.465, 1.055, 0.21], turn: [0, 0, -28], scale: [1, 1, 0.4], colour: [4f7d55, 7fa565]}
      - {lathe: [[0, -0.1], [0.055, 0.01], [0, 0.08]], sides: 4, at: [-0.375, 0.94, 0.21], turn: [0, 0, 28], scale: [1, 1, 0.4], colour: [4f7d55, 7fa565]}
  veil:
    shapes:
      - {box: [0.82, 1.2, 0.05], bevel: 0, at: [0, 0.64, 0], glow: true, colour: [fffbe0, 74e3d1]}
      - {box: [0.56, 0.26, 0.05], bevel: 0, at: [0, 1.37, 0], glow: true, colour: [74e3d1, 54d1cc]}
      - {box: [0.125, 0.125, 0.455], bevel: 0, at: [0, 1.59, 0], turn: [0, 0, 45], glow: true, colour: 7af0d9}
      - {box: [0.075, 0.325, 0.365], bevel: 0, at: [0.54, 0.62, 0], mirror: true, glow: true, colour: 7af0d9}
