format: 1
rig: machine
light: 1
shadow: false
parts:
  light:
    spin: [0, 0.35, 0]
    pivot: [0, 0.6, 0]
    shapes:
      - {ball: 0.17, at: [0, 0.58, 0], detail: 1, glow: true, colour: [9cf58a, f8fff0]}
      - {lathe: [[0.13, 0.68], [0.05, 0.84], [0, 1]], sides: 5, glow: true, colour: [ecffd8, 9cf58a]}
      - {ball: 0.028, at: [0.06, 0.61, 0.155], detail: 0, scale: [1, 1.6, 1], mirror: true, colour: 14404a}
      - {ball: 0.12, at: [0.24, 0.68, -0.04], detail: 0, scale: [1.3, 0.55, 0.2], turn: [0, 0, 32], mirror: true, glow: true, colour: [c8ff9a, ffffff]}
  motes:
    lamp: true
    spin: [0, -0.7, 0]
    pivot: [0, 0.6, 0]
    shapes:
      - {ball: 0.04, at: [0, 0.5, 0.33], detail: 0, ring: 3, glow: true, colour: d8fff0}
  cage:
    shift: [0, -1.25, 0]
    shapes:
      - {box: [0.045, 0.85, 0.045], at: [0, 0.43, 0.29], bevel: 0, ring: 6, colour: [1c3c48, 2f7c84]}
      - {lathe: [[0.33, 0.84], [0.33, 0.9], [0.1, 1.1], [0, 1.16]], sides: 6, colour: [1c6874, 2f9c9c]}
      - {lathe: [[0.34, 0], [0.34, 0.08], [0, 0.08]], sides: 6, colour: [1c3c48, 1c6874]}
