format: 1
rig: machine
light: 1.1
parts:
  dais:
    shapes:
      - {lathe: [[0.52, 0], [0.5, 0.08], [0.47, 0.1], [0, 0.1]], sides: 10, colour: [b3a698, efe3cf]}
      - {lathe: [[0.36, 0.104], [0.3, 0.106]], sides: 10, glow: true, colour: ff9a3a}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.44], [0.095, 0.5], [0, 0.5]], sides: 5, at: [0, 0, -0.52], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [0, 0.5, -0.52], glow: true, colour: ff9a3a}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.44], [0.095, 0.5], [0, 0.5]], sides: 5, at: [-0.52, 0, 0], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [-0.52, 0.5, 0], glow: true, colour: ff9a3a}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.2], [0.095, 0.26], [0, 0.26]], sides: 5, at: [0.334, 0, -0.398], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [0.334, 0.26, -0.398], glow: true, colour: ff9a3a}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.2], [0.095, 0.26], [0, 0.26]], sides: 5, at: [-0.398, 0, 0.334], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [-0.398, 0.26, 0.334], glow: true, colour: ff9a3a}
  charm:
    spin: [0, 0.18, 0]
    pivot: [0, 0.85, 0]
    shapes:
      - {lathe: [[0, -0.28], [0.15, -0.16], [0.1, -0.1]], sides: 6, at: [0, 0.85, 0], turn: [0, 45, 0], scale: [1.15, 1.15, 1.15], colour: [a8301f, f2582b]}
      - {lathe: [[0.094, 0], [0.17, 0.125], [0.105, 0.286], [0, 0.52]], sides: 6, at: [0, 0.666, 0], rough: 0.017, glow: true, turn: [0, 45, 0], scale: [1.15, 1.15, 1.15], colour: [ff7a1e, ffe870]}
      - {lathe: [[0.051, 0], [0.094, 0.088], [0, 0.27]], sides: 4, at: [0.11, 0.666, 0.051], turn: [13, 65, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: [f2482b, ffb638]}
      - {lathe: [[0.051, 0], [0.094, 0.088], [0, 0.343]], sides: 4, at: [0.051, 0.666, -0.11], turn: [13, 155, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: [f2482b, ffb638]}
      - {lathe: [[0.051, 0], [0.094, 0.088], [0, 0.27]], sides: 4, at: [-0.11, 0.666, -0.051], turn: [13, 245, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: [f2482b, ffb638]}
      - {lathe: [[0.051, 0], [0.094, 0.088], [0, 0.343]], sides: 4, at: [-0.051, 0.666, 0.11], turn: [13, 335, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: [f2482b, ffb638]}
