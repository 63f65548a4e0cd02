format: 1
rig: biped
parts:
  body:
    pivot: [0, 0.2, 0]
    shapes:
      - {ball: 0.34, at: [0, 0.41, 0], scale: [1, 0.88, 0.97], colour: [8a48c0, cf9cf0]}
      # A pale, bare belly, so that it looks soft once its gas is gone.
      - {ball: 0.25, at: [0, 0.37, 0.135], scale: [1, 0.92, 0.9], colour: [e0aed8, fde4f0]}
      - {ball: 0.025, at: [0, 0.33, 0.35], detail: 0, colour: b5649c}
      - {lathe: [[0.07, -0.02], [0.053, 0.039], [0, 0.056]], sides: 5, at: [0.243, 0.544, 0.148], turn: [59, 57, 0], colour: [7fa830, d4f060]}
      - {lathe: [[0.05, -0.02], [0.038, 0.028], [0, 0.04]], sides: 5, at: [0.321, 0.37, 0.027], turn: [99, 85, 0], colour: [7fa830, d4f060]}
      - {lathe: [[0.075, -0.02], [0.056, 0.041], [0, 0.06]], sides: 5, at: [0.241, 0.531, -0.164], turn: [62, 126, 0], colour: [7fa830, d4f060]}
      - {lathe: [[0.06, -0.02], [0.045, 0.033], [0, 0.048]], sides: 5, at: [0.056, 0.41, -0.31], turn: [90, 170, 0], colour: [7fa830, d4f060]}
      - {lathe: [[0.08, -0.02], [0.06, 0.044], [0, 0.064]], sides: 5, at: [-0.116, 0.562, -0.242], turn: [55, -156, 0], colour: [7fa830, d4f060]}
      - {lathe: [[0.055, -0.02], [0.041, 0.03], [0, 0.044]], sides: 5, at: [-0.294, 0.4, -0.133], turn: [92, -116, 0], colour: [7fa830, d4f060]}
      - {lathe: [[0.065, -0.02], [0.049, 0.036], [0, 0.052]], sides: 5, at: [-0.266, 0.517, 0.137], turn: [65, -61, 0], colour: [7fa830, d4f060]}
      - {lathe: [[0.045, -0.02], [0.034, 0.025], [0, 0.036]], sides: 5, at: [-0.24, 0.336, 0.196], turn: [107, -49, 0], colour: [7fa830, d4f060]}
  head:
    pivot: [0, 0.64, 0]
    shapes:
      - {lathe: [[0.17, 0.62], [0.2, 0.73], [0.16, 0.87]], sides: 8, turn: [0, 22, 0], colour: [a868d8, c990ee]}
      - {lathe: [[0.1, 0], [0.24, 0], [0.2, 0.08], [0.1, 0.135], [0, 0.145]], sides: 8, at: [0, 0.85, -0.05], turn: [-18, 0, 0], colour: [4e2488, 8a40d0]}
      - {lathe: [[0.05, 0], [0, 0.035]], sides: 5, at: [0.1, 0.97, -0.01], turn: [24, 50, 0], mirror: true, colour: [a8d040, d4f060]}
      - {lathe: [[0.055, 0], [0, 0.04]], sides: 5, at: [0, 0.92, -0.22], turn: [-48, 0, 0], colour: [a8d040, d4f060]}
      - {lathe: [[0.145, -0.06], [0.135, 0.06], [0.11, 0.06], [0, 0.03]], sides: 8, at: [0, 0.76, 0.15], turn: [80, 0, 0], colour: [3a1c5c, 4e2878]}
      - {box: [0.14, 0.04, 0.07], at: [0.065, 0.875, 0.185], turn: [0, 0, -20], bevel: 0, mirror: true, colour: 3a1c5c}
      - {lathe: [[0.03, 0], [0.022, 0.153]], sides: 4, at: [0.15, 0.88, -0.04], turn: [58, 90, 0], mirror: true, colour: [5e3826, 96603a]}
      - {ball: 0.045, at: [0.29, 0.97, -0.04], detail: 0, mirror: true, colour: [7fa830, d4f060]}
  eyes:
    pivot: [0, 0.77, 0.21]
    shapes:
      - {lathe: [[0.108, 0.055], [0.075, 0.09], [0, 0.105]], sides: 8, at: [0, 0.76, 0.15], turn: [80, 0, 0], glow: true, colour: [b4dc38, fbffc0]}
      - {ball: 0.04, at: [0, 0.775, 0.245], detail: 0, scale: [1, 1, 0.5], colour: 2b1840}
  arm-left:
    pivot: [0.28, 0.52, 0.04]
    shapes:
      - {lathe: [[0.04, 0], [0.026, 0.193]], sides: 5, at: [0.27, 0.53, 0.04], turn: [146, 56, 0], colour: [8a48c0, b87ee4]}
      - {ball: 0.05, at: [0.365, 0.35, 0.105], detail: 0, colour: e0aed8}
  arm-right:
    pivot: [-0.28, 0.52, 0.04]
    shapes:
      - {lathe: [[0.04, 0], [0.026, 0.193]], sides: 5, at: [-0.27, 0.53, 0.04], turn: [146, -56, 0], colour: [8a48c0, b87ee4]}
      - {ball: 0.05, at: [-0.365, 0.35, 0.105], detail: 0, colour: e0aed8}
  foot-left:
    pivot: [0.13, 0.18, 0]
    shapes:
      - {box: [0.05, 0.14, 0.05], at: [0.13, 0.11, 0], bevel: 0, colour: 6a38a0}
      - {box: [0.13, 0.075, 0.19], at: [0.13, 0.038, 0.06], bevel: 0.028, colour: [c088c8, e0aed8]}
  foot-right:
    pivot: [-0.13, 0.18, 0]
    shapes:
      - {box: [0.05, 0.14, 0.05], at: [-0.13, 0.11, 0], bevel: 0, colour: 6a38a0}
      - {box: [0.13, 0.075, 0.19], at: [-0.13, 0.038, 0.06], bevel: 0.028, colour: [c088c8, e0aed8]}
