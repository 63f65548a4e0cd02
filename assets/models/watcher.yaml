format: 1
rig: biped
flames: [{at: [0, 0.88, 0], size: 0.65}, {at: [0.18, 0.22, 0.08], size: 0.55}, {at: [-0.16, 0.3, -0.1], size: 0.65}]
parts:
  body:
    pivot: [0, 0.2, 0]
    shapes:
      - {lathe: [[0.15, 0.26], [0.19, 0.4], [0.13, 0.56]], sides: 8, colour: [a8682f, d4954a]}
      - {lathe: [[0.178, 0.33], [0.197, 0.38]], sides: 8, colour: 6b4130}
      - {lathe: [[0.183, 0.44], [0.168, 0.48]], sides: 8, colour: 6b4130}
      - {lathe: [[0.2, 0.17], [0.15, 0.31]], sides: 8, colour: [b9822e, e8bc58]}
      - {lathe: [[0.075, 0], [0, 0.22]], sides: 3, at: [0, 0.32, 0.12], turn: [145, 0, 0], ring: 9, colour: [d9a23c, fbe08a]}
      - {lathe: [[0.06, 0], [0, 0.18]], sides: 3, at: [0, 0.57, 0.08], turn: [112, 0, 0], ring: 8, colour: [d9a23c, fbe08a]}
  head:
    pivot: [0, 0.56, 0]
    shapes:
      - {lathe: [[0.1, 0.55], [0.2, 0.61], [0.22, 0.74], [0.19, 0.87], [0.07, 0.92]], sides: 8, turn: [0, 22, 0], colour: [b5763a, e6b062]}
      - {lathe: [[0.215, 0.66], [0.224, 0.7]], sides: 8, turn: [0, 22, 0], colour: 8f552e}
      - {lathe: [[0.218, 0.78], [0.209, 0.82]], sides: 8, turn: [0, 22, 0], colour: 8f552e}
      - {lathe: [[0.19, -0.08], [0.185, 0.055], [0.16, 0.055], [0, 0.03]], sides: 8, at: [0, 0.74, 0.17], turn: [80, 0, 0], colour: [452a24, 5e3826]}
      - {box: [0.21, 0.05, 0.08], at: [0.085, 0.895, 0.215], turn: [0, 0, 24], bevel: 0, mirror: true, colour: 452a24}
      - {lathe: [[0.075, 0.9], [0.06, 0.95]], sides: 6, colour: c22f3a}
      - {lathe: [[0.025, 0], [0.045, 0.08], [0, 0.16]], sides: 3, at: [0, 0.92, 0.015], turn: [30, 0, 0], ring: 6, colour: [d9a23c, fbe08a]}
      - {lathe: [[0.035, 0], [0.025, 0.184]], sides: 4, at: [0.15, 0.84, 0], turn: [45, 90, 0], mirror: true, colour: [5e3826, 96603a]}
      - {lathe: [[0.028, 0], [0, 0.12]], sides: 4, at: [0.27, 0.95, 0], turn: [5, -90, 0], mirror: true, colour: [5e3826, 96603a]}
      - {lathe: [[0.022, 0], [0, 0.112]], sides: 4, at: [0.21, 0.9, 0], turn: [100, 90, 0], mirror: true, colour: [5e3826, 96603a]}
  eyes:
    pivot: [0, 0.75, 0.23]
    shapes:
      - {lathe: [[0.155, 0.05], [0.11, 0.105], [0, 0.13]], sides: 8, at: [0, 0.74, 0.17], turn: [80, 0, 0], glow: true, colour: [ffa030, fffac0]}
      - {ball: 0.065, at: [0, 0.76, 0.285], detail: 0, scale: [0.5, 1.1, 0.45], colour: 7a1c14}
  arm-left:
    pivot: [0.16, 0.5, 0]
    shapes:
      - {lathe: [[0.035, 0], [0.035, 0.21]], sides: 5, at: [0.15, 0.5, 0], turn: [144, 76, 0], colour: [5e3826, 96603a]}
      - {lathe: [[0, -0.02], [0.04, 0], [0.07, 0.12], [0, 0.15]], sides: 5, at: [0.255, 0.36, 0.025], turn: [161, 63, 0], rough: 0.01, colour: [d9a23c, fbe08a]}
  arm-right:
    pivot: [-0.16, 0.5, 0]
    shapes:
      - {lathe: [[0.035, 0], [0.035, 0.21]], sides: 5, at: [-0.15, 0.5, 0], turn: [144, -76, 0], colour: [5e3826, 96603a]}
      - {lathe: [[0, -0.02], [0.04, 0], [0.07, 0.12], [0, 0.15]], sides: 5, at: [-0.255, 0.36, 0.025], turn: [161, -63, 0], rough: 0.01, colour: [d9a23c, fbe08a]}
  foot-left:
    pivot: [0.1, 0.24, 0]
    shapes:
      - {box: [0.055, 0.2, 0.055], at: [0.1, 0.14, 0], bevel: 0, colour: [5e3826, 96603a]}
      - {box: [0.13, 0.08, 0.2], at: [0.1, 0.04, 0.04], bevel: 0.025, colour: [5e3826, 8a5636]}
  foot-right:
    pivot: [-0.1, 0.24, 0]
    shapes:
      - {box: [0.055, 0.2, 0.055], at: [-0.1, 0.14, 0], bevel: 0, colour: [5e3826, 96603a]}
      - {box: [0.13, 0.08, 0.2], at: [-0.1, 0.04, 0.04], bevel: 0.025, colour: [5e3826, 8a5636]}
