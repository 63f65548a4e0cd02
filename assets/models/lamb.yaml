format: 1
size: 0.98
rig: quadruped
flames: [{at: [0, 0.58, 0.05], size: 0.6}, {at: [0.08, 0.52, -0.2], size: 0.75}, {at: [-0.15, 0.5, -0.05], size: 0.45}]
parts:
  body:
    pivot: [0, 0.4, 0]
    shapes:
      - {ball: 0.27, at: [0, 0.46, -0.02], scale: [1, 0.88, 1.28], rough: 0.02, colour: [e3d8d0, fffaf0]}
      - {ball: 0.16, at: [0.15, 0.5, 0.13], rough: 0.015, mirror: true, colour: [e8ddd6, fffdf5]}
      - {ball: 0.17, at: [0.14, 0.48, -0.17], rough: 0.015, mirror: true, colour: [e8ddd6, fffdf5]}
      - {ball: 0.16, at: [0, 0.61, -0.05], rough: 0.015, scale: [1, 0.85, 1.3], colour: [f5eee4, ffffff]}
  tail:
    pivot: [0, 0.52, -0.32]
    shapes:
      - {ball: 0.075, at: [0, 0.53, -0.4], detail: 0, colour: fffaf0}
  head:
    pivot: [0, 0.47, 0.24]
    shapes:
      - {box: [0.22, 0.23, 0.27], at: [0, 0.55, 0.43], turn: [18, 0, 0], bevel: 0.06, colour: [e8b8a8, ffe4d4]}
      - {ball: 0.04, at: [0.088, 0.6, 0.515], detail: 0, mirror: true, glow: true, colour: ffffff}
      - {ball: 0.021, at: [0.097, 0.6, 0.545], detail: 0, mirror: true, colour: 1c1828}
      - {ball: 0.085, at: [0.17, 0.6, 0.35], detail: 0, scale: [1.1, 0.4, 0.6], turn: [0, 0, -22], mirror: true, colour: f0b0a8}
      - {ball: 0.11, at: [0, 0.69, 0.37], scale: [1.1, 0.7, 1], rough: 0.01, colour: fffdf5}
      # A ribbon, and a bell of the gold that marks what must not be lost.
      - {lathe: [[0.17, -0.035], [0.17, 0.035]], sides: 8, at: [0, 0.48, 0.31], turn: [80, 0, 0], colour: e0305a}
      - {lathe: [[0.075, 0], [0.055, 0.08], [0, 0.12]], sides: 6, at: [0, 0.25, 0.38], glow: true, colour: [d8a024, f8e060]}
  leg-front-left:
    pivot: [0.12, 0.28, 0.17]
    shapes:
      - {box: [0.075, 0.3, 0.075], at: [0.12, 0.15, 0.17], colour: [2f2840, 4a4058]}
  leg-front-right:
    pivot: [-0.12, 0.28, 0.17]
    shapes:
      - {box: [0.075, 0.3, 0.075], at: [-0.12, 0.15, 0.17], colour: [2f2840, 4a4058]}
  leg-back-left:
    pivot: [0.12, 0.28, -0.19]
    shapes:
      - {box: [0.075, 0.3, 0.075], at: [0.12, 0.15, -0.19], colour: [2f2840, 4a4058]}
  leg-back-right:
    pivot: [-0.12, 0.28, -0.19]
    shapes:
      - {box: [0.075, 0.3, 0.075], at: [-0.12, 0.15, -0.19], colour: [2f2840, 4a4058]}
