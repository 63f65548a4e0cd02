format: 1
rig: machine
light: 1.1
parts:
  dais:
    shapes:
      - {lathe: [[0.52, 0], [0.5, 0.08], [0.47, 0.1], [0, 0.1]], sides: 10, colour: [b3a698, efe3cf]}
      - {lathe: [[0.36, 0.104], [0.3, 0.106]], sides: 10, glow: true, colour: f2402b}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.44], [0.095, 0.5], [0, 0.5]], sides: 5, at: [0, 0, -0.52], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [0, 0.5, -0.52], glow: true, colour: f2402b}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.44], [0.095, 0.5], [0, 0.5]], sides: 5, at: [-0.52, 0, 0], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [-0.52, 0.5, 0], glow: true, colour: f2402b}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.2], [0.095, 0.26], [0, 0.26]], sides: 5, at: [0.334, 0, -0.398], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [0.334, 0.26, -0.398], glow: true, colour: f2402b}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.2], [0.095, 0.26], [0, 0.26]], sides: 5, at: [-0.398, 0, 0.334], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [-0.398, 0.26, 0.334], glow: true, colour: f2402b}
  charm:
    spin: [0, 0.18, 0]
    pivot: [0, 0.85, 0]
    shapes:
      - {ball: 0.15, detail: 1, at: [-0.098, 0.712, 0.098], glow: true, turn: [0, 45, 0], scale: [1.15, 1.15, 1.15], colour: [d81e2a, ff6a3a]}
      - {lathe: [[0.135, 0], [0, 0.608]], sides: 6, at: [-0.081, 0.735, 0.081], turn: [44, 135, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: [f2382b, ffd060]}
      - {lathe: [[0.07, 0], [0, 0.407]], sides: 4, at: [-0.138, 0.804, 0.138], turn: [28, 135, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: [f2382b, ffb638]}
      - {lathe: [[0.07, 0], [0, 0.403]], sides: 4, at: [-0.033, 0.654, 0.033], turn: [60, 135, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: [f2382b, ffb638]}
