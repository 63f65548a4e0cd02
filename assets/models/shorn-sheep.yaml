format: 1
size: 1.15
rig: quadruped
parts:
  body:
    pivot: [0, 0.4, 0]
    shapes:
      - {ball: 0.19, at: [0, 0.4, -0.01], scale: [1, 0.88, 1.7], colour: [e8a0a0, ffcfc2]}
      - {ball: 0.13, at: [0, 0.48, 0.23], scale: [1.3, 1.2, 0.7], rough: 0.02, colour: [8a8088, c9bfbc]}
  tail:
    pivot: [0, 0.46, -0.3]
    shapes:
      - {ball: 0.07, at: [0, 0.49, -0.37], detail: 0, colour: 6a6070}
  head:
    pivot: [0, 0.47, 0.24]
    shapes:
      - {box: [0.22, 0.23, 0.27], at: [0, 0.55, 0.43], turn: [18, 0, 0], bevel: 0.06, colour: [453b5c, 6e6085]}
      - {ball: 0.04, at: [0.088, 0.6, 0.515], detail: 0, mirror: true, glow: true, colour: ffffff}
      - {ball: 0.021, at: [0.097, 0.6, 0.545], detail: 0, mirror: true, colour: 1c1828}
      - {ball: 0.085, at: [0.17, 0.6, 0.35], detail: 0, scale: [1.1, 0.4, 0.6], turn: [0, 0, -22], mirror: true, colour: 4a4058}
      - {box: [0.1, 0.026, 0.04], at: [0.075, 0.64, 0.54], turn: [0, 0, 28], bevel: 0, mirror: true, colour: 15121e}
      - {ball: 0.07, at: [0, 0.69, 0.37], detail: 0, rough: 0.02, colour: 8a8088}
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
