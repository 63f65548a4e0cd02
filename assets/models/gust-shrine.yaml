format: 1
rig: machine
light: 1.1
parts:
  dais:
    shapes:
      - {lathe: [[0.52, 0], [0.5, 0.08], [0.47, 0.1], [0, 0.1]], sides: 10, colour: [b3a698, efe3cf]}
      - {lathe: [[0.36, 0.104], [0.3, 0.106]], sides: 10, glow: true, colour: d8fff0}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.44], [0.095, 0.5], [0, 0.5]], sides: 5, at: [0, 0, -0.52], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [0, 0.5, -0.52], glow: true, colour: d8fff0}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.44], [0.095, 0.5], [0, 0.5]], sides: 5, at: [-0.52, 0, 0], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [-0.52, 0.5, 0], glow: true, colour: d8fff0}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.2], [0.095, 0.26], [0, 0.26]], sides: 5, at: [0.334, 0, -0.398], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [0.334, 0.26, -0.398], glow: true, colour: d8fff0}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.2], [0.095, 0.26], [0, 0.26]], sides: 5, at: [-0.398, 0, 0.334], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [-0.398, 0.26, 0.334], glow: true, colour: d8fff0}
  charm:
    spin: [0, 0.18, 0]
    pivot: [0, 0.85, 0]
    shapes:
      - {ball: 0.06, detail: 0, at: [0, 0.597, 0], glow: true, turn: [0, 45, 0], scale: [1.15, 1.15, 1.15], colour: [d8a024, f8e060]}
      - {lathe: [[0, 0], [0.03, 0.14], [0.078, 0.36], [0, 0.46]], sides: 4, at: [0, 0.597, 0], turn: [0, 45, -50], scale: [1.15, 1.15, 0.575], glow: true, colour: [a8e4e0, ffffff]}
      - {lathe: [[0, 0], [0.03, 0.14], [0.078, 0.36], [0, 0.5]], sides: 4, at: [0, 0.597, 0], turn: [0, 45, -25], scale: [1.15, 1.15, 0.575], glow: true, colour: [78c8d0, e0fff8]}
      - {lathe: [[0, 0], [0.03, 0.14], [0.078, 0.36], [0, 0.54]], sides: 4, at: [0, 0.597, 0], turn: [0, 45, 0], scale: [1.15, 1.15, 0.575], glow: true, colour: [a8e4e0, ffffff]}
      - {lathe: [[0, 0], [0.03, 0.14], [0.078, 0.36], [0, 0.5]], sides: 4, at: [0, 0.597, 0], turn: [0, 45, 25], scale: [1.15, 1.15, 0.575], glow: true, colour: [78c8d0, e0fff8]}
      - {lathe: [[0, 0], [0.03, 0.14], [0.078, 0.36], [0, 0.46]], sides: 4, at: [0, 0.597, 0], turn: [0, 45, 50], scale: [1.15, 1.15, 0.575], glow: true, colour: [a8e4e0, ffffff]}
