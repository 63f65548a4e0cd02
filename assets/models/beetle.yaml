format: 1
size: 1.1
rig: quadruped
parts:
  body:
    pivot: [0, 0.25, 0]
    shapes:
      - {ball: 0.27, at: [0, 0.24, -0.04], scale: [1, 0.5, 1.25], colour: [141c2c, 2c3650]}
      - {ball: 0.25, at: [0.085, 0.33, -0.06], scale: [0.85, 0.8, 1.35], mirror: true, colour: [56688c, c3cfdf]}
      - {box: [0.05, 0.06, 0.56], at: [0, 0.5, -0.06], bevel: 0.015, colour: [a8542a, ee9a55]}
      # It carries a jar's knob, as it holds a charge like one.
      - {lathe: [[0.11, 0.5], [0.11, 0.56], [0.03, 0.58], [0.03, 0.68]], sides: 8, at: [0, 0, -0.08], colour: [a8542a, ee9a55]}
      - {ball: 0.075, at: [0, 0.72, -0.08], detail: 1, colour: [c07f32, f0bc5e]}
  head:
    pivot: [0, 0.27, 0.24]
    shapes:
      - {ball: 0.15, at: [0, 0.27, 0.33], scale: [1.15, 0.85, 1], colour: [1f2c40, 46536e]}
      - {ball: 0.045, at: [0.095, 0.33, 0.43], detail: 0, mirror: true, glow: true, colour: [ff4a24, ffb060]}
      - {lathe: [[0.04, 0], [0.03, 0.16]], sides: 4, at: [0.08, 0.22, 0.42], turn: [85, 30, 0], mirror: true, colour: [a8542a, ee9a55]}
      - {lathe: [[0.032, 0], [0, 0.15]], sides: 4, at: [0.16, 0.235, 0.55], turn: [85, -45, 0], mirror: true, colour: [ee9a55, f5c890]}
  leg-front-left:
    pivot: [0.22, 0.22, 0.15]
    shapes:
      - {box: [0.06, 0.3, 0.06], at: [0.31, 0.12, 0.15], turn: [0, 0, 35], bevel: 0, colour: [1f2c40, 46536e]}
  leg-front-right:
    pivot: [-0.22, 0.22, 0.15]
    shapes:
      - {box: [0.06, 0.3, 0.06], at: [-0.31, 0.12, 0.15], turn: [0, 0, -35], bevel: 0, colour: [1f2c40, 46536e]}
  leg-back-left:
    pivot: [0.22, 0.22, -0.2]
    shapes:
      - {box: [0.06, 0.3, 0.06], at: [0.31, 0.12, -0.2], turn: [0, 0, 35], bevel: 0, colour: [1f2c40, 46536e]}
  leg-back-right:
    pivot: [-0.22, 0.22, -0.2]
    shapes:
      - {box: [0.06, 0.3, 0.06], at: [-0.31, 0.12, -0.2], turn: [0, 0, -35], bevel: 0, colour: [1f2c40, 46536e]}
