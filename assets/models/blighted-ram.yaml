format: 1
rig: quadruped
flames: [{at: [0, 1, -0.08], size: 0.9}, {at: [0.2, 0.72, -0.38], size: 0.8}, {at: [-0.28, 0.72, -0.14], size: 0.7}, {at: [0.36, 0.55, 0.05], size: 0.55}]
parts:
  body:
    pivot: [0, 0.55, 0]
    shapes:
      - {ball: 0.41, at: [0, 0.62, 0.04], scale: [1.05, 0.95, 0.95], rough: 0.02, colour: [352e4c, 6e6490]}
      - {ball: 0.25, at: [0.16, 0.55, -0.3], scale: [1, 1.05, 1.1], rough: 0.02, mirror: true, colour: [352e4c, 6e6490]}
      - {ball: 0.27, at: [0, 0.85, -0.13], scale: [1.05, 0.85, 1.25], rough: 0.02, colour: [4a4266, 8a80b0]}
      - {ball: 0.18, at: [0.29, 0.68, -0.1], detail: 0, mirror: true, colour: [453d62, 7d74a0]}
      - {lathe: [[0.1, 0], [0.12, 0.18], [0, 0.48]], sides: 5, at: [0, 0.98, -0.14], turn: [-12, 0, 0], rough: 0.02, colour: [5c2a80, c070f0]}
      - {lathe: [[0.09, 0], [0.1, 0.14], [0, 0.38]], sides: 5, at: [0.2, 0.84, -0.2], turn: [-20, 0, -35], rough: 0.02, mirror: true, colour: [4a2068, a850e0]}
      - {lathe: [[0.08, 0], [0.09, 0.12], [0, 0.32]], sides: 5, at: [0.1, 0.72, -0.42], turn: [-55, 0, -15], rough: 0.02, mirror: true, colour: [4a2068, a850e0]}
      - {ball: 0.06, at: [0.4, 0.76, 0.04], detail: 0, mirror: true, glow: true, colour: [e070ff, ffd8ff]}
  head:
    pivot: [0, 0.8, 0.3]
    shapes:
      - {box: [0.4, 0.4, 0.38], at: [0, 0.9, 0.47], bevel: 0.08, colour: [241e34, 3d3452]}
      - {box: [0.27, 0.2, 0.24], at: [0, 0.76, 0.64], turn: [10, 0, 0], bevel: 0.055, colour: [8a7ea0, b8acc8]}
      - {box: [0.12, 0.06, 0.04], at: [0, 0.8, 0.755], turn: [10, 0, 0], bevel: 0, colour: 1c1828}
      - {box: [0.36, 0.12, 0.26], at: [0, 1.085, 0.56], turn: [18, 0, 0], bevel: 0.04, colour: [b3aca8, efe8dc]}
      - {box: [0.09, 0.22, 0.06], at: [0, 0.96, 0.675], turn: [-4, 0, 0], bevel: 0, colour: [c4bdb8, e3dcd0]}
      - {box: [0.125, 0.075, 0.11], at: [0.135, 0.94, 0.607], turn: [0, 0, 16], bevel: 0, mirror: true, glow: true, colour: [d040ff, ffc8ff]}
      - {lathe: [[0.09, 0], [0, 0.2]], sides: 4, at: [0, 0.7, 0.6], turn: [175, 0, 0], colour: b8acc8}
      - {lathe: [[0.111, -0.036], [0.099, 0.305]], sides: 5, at: [0.1, 1.09, 0.43], turn: [79, 152, 0], mirror: true, colour: [e8a430, ffdc6a]}
      - {lathe: [[0.109, -0.033], [0.095, 0.184]], sides: 5, at: [0.224, 1.141, 0.196], turn: [138, 160, 0], mirror: true, colour: [d48c24, f5c450]}
      - {lathe: [[0.105, -0.03], [0.09, 0.171]], sides: 5, at: [0.258, 1.028, 0.101], turn: [168, 89, 0], mirror: true, colour: [e8a430, ffdc6a]}
      - {lathe: [[0.099, -0.027], [0.084, 0.159]], sides: 5, at: [0.286, 0.89, 0.102], turn: [138, 17, 0], mirror: true, colour: [d48c24, f5c450]}
      - {lathe: [[0.093, -0.024], [0.077, 0.146]], sides: 5, at: [0.312, 0.792, 0.186], turn: [99, 11, 0], mirror: true, colour: [e8a430, ffdc6a]}
      - {lathe: [[0.085, -0.021], [0.07, 0.134]], sides: 5, at: [0.336, 0.773, 0.305], turn: [59, 13, 0], mirror: true, colour: [d48c24, f5c450]}
      - {lathe: [[0.077, -0.018], [0.061, 0.122]], sides: 5, at: [0.359, 0.831, 0.399], turn: [21, 35, 0], mirror: true, colour: [e8a430, ffdc6a]}
      - {lathe: [[0.068, -0.015], [0.053, 0.11]], sides: 5, at: [0.38, 0.928, 0.43], turn: [26, 150, 0], mirror: true, colour: [d48c24, f5c450]}
      - {lathe: [[0.058, -0.012], [0.043, 0.098]], sides: 5, at: [0.401, 1.013, 0.394], turn: [65, 165, 0], mirror: true, colour: [e8a430, ffdc6a]}
      - {lathe: [[0.048, -0.009], [0, 0.086]], sides: 5, at: [0.421, 1.05, 0.319], turn: [104, 165, 0], mirror: true, colour: [d48c24, f5c450]}
  tail:
    pivot: [0, 0.68, -0.48]
    shapes:
      - {ball: 0.1, at: [0, 0.68, -0.56], detail: 0, colour: [6e6490, b8acc8]}
  leg-front-left:
    pivot: [0.21, 0.4, 0.18]
    shapes:
      - {lathe: [[0.085, 0.09], [0.125, 0.46]], sides: 5, at: [0.21, 0, 0.18], colour: [2b2440, 453b5c]}
      - {lathe: [[0.12, 0], [0.1, 0.1], [0, 0.1]], sides: 5, at: [0.21, 0, 0.18], colour: [8c8494, c4bcc0]}
  leg-front-right:
    pivot: [-0.21, 0.4, 0.18]
    shapes:
      - {lathe: [[0.085, 0.09], [0.125, 0.46]], sides: 5, at: [-0.21, 0, 0.18], colour: [2b2440, 453b5c]}
      - {lathe: [[0.12, 0], [0.1, 0.1], [0, 0.1]], sides: 5, at: [-0.21, 0, 0.18], colour: [8c8494, c4bcc0]}
  leg-back-left:
    pivot: [0.19, 0.4, -0.33]
    shapes:
      - {lathe: [[0.085, 0.09], [0.125, 0.46]], sides: 5, at: [0.19, 0, -0.33], colour: [2b2440, 453b5c]}
      - {lathe: [[0.12, 0], [0.1, 0.1], [0, 0.1]], sides: 5, at: [0.19, 0, -0.33], colour: [8c8494, c4bcc0]}
  leg-back-right:
    pivot: [-0.19, 0.4, -0.33]
    shapes:
      - {lathe: [[0.085, 0.09], [0.125, 0.46]], sides: 5, at: [-0.19, 0, -0.33], colour: [2b2440, 453b5c]}
      - {lathe: [[0.12, 0], [0.1, 0.1], [0, 0.1]], sides: 5, at: [-0.19, 0, -0.33], colour: [8c8494, c4bcc0]}
