format: 1
rig: biped
flames: [{at: [0, 0.2, -0.14], size: 0.75}, {at: [0.17, 0.1, 0.08], size: 0.5}, {at: [-0.17, 0.1, 0.08], size: 0.55}]
parts:
  body:
    pivot: [0, 0.15, 0]
    shapes:
      - {lathe: [[0, 0.11], [0.27, 0.1], [0.26, 0.17], [0.19, 0.42], [0.12, 0.6], [0, 0.62]], sides: 9, colour: [c22f3a, f0533f]}
      - {lathe: [[0.275, 0.095], [0.282, 0.12], [0.268, 0.16]], sides: 9, colour: ffd98a}
      - {lathe: [[0.1, 0.5], [0.185, 0.53], [0.185, 0.59], [0.1, 0.63]], sides: 8, colour: [f2b544, ffd66e]}
      - {box: [0.1, 0.24, 0.04], at: [0.07, 0.44, -0.2], turn: [22, 0, 8], colour: [f2b544, ffd66e]}
      - {box: [0.1, 0.14, 0.16], at: [-0.22, 0.27, -0.03], turn: [0, 0, -16], bevel: 0.03, colour: 8a5636}
  head:
    pivot: [0, 0.6, 0]
    shapes:
      - {ball: 0.2, at: [0, 0.75, 0.01], scale: [1.05, 0.92, 1], colour: [f7c9a0, ffe3c2]}
      - {ball: 0.2, at: [0, 0.78, -0.05], scale: [1.1, 0.9, 0.95], colour: [8a4630, b5633a]}
      - {ball: 0.035, at: [0.125, 0.695, 0.15], detail: 0, scale: [1.2, 0.7, 0.7], mirror: true, colour: f79a8a}
  eyes:
    pivot: [0, 0.75, 0.18]
    shapes:
      - {box: [0.045, 0.08, 0.04], at: [0.075, 0.755, 0.185], bevel: 0.014, mirror: true, colour: 2b2440}
  hat:
    pivot: [0, 0.88, 0]
    shapes:
      - {lathe: [[0, 0], [0.32, -0.015], [0.325, 0.012], [0.19, 0.06], [0.125, 0.25], [0, 0.27]], sides: 9, at: [0, 0.89, -0.04], turn: [-19, 0, 0], colour: [2f55a8, 4579d1]}
      - {lathe: [[0.2, 0.05], [0.175, 0.125]], sides: 9, at: [0, 0.89, -0.04], turn: [-19, 0, 0], colour: ffcf5e}
      - {lathe: [[0, -0.03], [0.128, 0], [0.06, 0.16], [0, 0.3]], sides: 9, at: [0, 1.1, -0.112], turn: [-38, 0, 0], colour: [4579d1, 5f97e8]}
  arm-left:
    pivot: [0.16, 0.52, 0]
    shapes:
      - {lathe: [[0, -0.22], [0.075, -0.22], [0.045, 0], [0, 0.02]], sides: 6, at: [0.16, 0.52, 0], turn: [0, 0, 26], colour: [d63c3c, f0533f]}
      - {ball: 0.055, at: [0.27, 0.3, 0], detail: 0, colour: ffdcb8}
  arm-right:
    pivot: [-0.16, 0.52, 0]
    shapes:
      - {lathe: [[0, -0.22], [0.075, -0.22], [0.045, 0], [0, 0.02]], sides: 6, at: [-0.16, 0.52, 0], turn: [-20, 0, -40], colour: [d63c3c, f0533f]}
      - {ball: 0.055, at: [-0.32, 0.35, 0.09], detail: 0, colour: ffdcb8}
  staff:
    pivot: [-0.33, 0.35, 0.1]
    shapes:
      - {lathe: [[0, 0.02], [0.018, 0.02], [0.026, 0.8], [0.055, 0.88], [0, 0.88]], sides: 5, at: [-0.34, 0, 0.11], colour: [6b4130, a06a3e]}
      - {ball: 0.075, at: [-0.34, 0.95, 0.11], detail: 0, scale: [1, 1.3, 1], glow: true, colour: [ffc85a, fff6cf]}
  foot-left:
    pivot: [0.1, 0.2, 0]
    shapes:
      - {box: [0.11, 0.11, 0.2], at: [0.1, 0.055, 0.05], bevel: 0.035, colour: 54364a}
  foot-right:
    pivot: [-0.1, 0.2, 0]
    shapes:
      - {box: [0.11, 0.11, 0.2], at: [-0.1, 0.055, 0.05], bevel: 0.035, colour: 54364a}
