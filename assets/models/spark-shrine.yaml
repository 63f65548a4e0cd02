format: 1
rig: machine
light: 1.1
parts:
  dais:
    shapes:
      - {lathe: [[0.52, 0], [0.5, 0.08], [0.47, 0.1], [0, 0.1]], sides: 10, colour: [b3a698, efe3cf]}
      - {lathe: [[0.36, 0.104], [0.3, 0.106]], sides: 10, glow: true, colour: ffe23a}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.44], [0.095, 0.5], [0, 0.5]], sides: 5, at: [0, 0, -0.52], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [0, 0.5, -0.52], glow: true, colour: ffe23a}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.44], [0.095, 0.5], [0, 0.5]], sides: 5, at: [-0.52, 0, 0], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [-0.52, 0.5, 0], glow: true, colour: ffe23a}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.2], [0.095, 0.26], [0, 0.26]], sides: 5, at: [0.334, 0, -0.398], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [0.334, 0.26, -0.398], glow: true, colour: ffe23a}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.2], [0.095, 0.26], [0, 0.26]], sides: 5, at: [-0.398, 0, 0.334], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [-0.398, 0.26, 0.334], glow: true, colour: ffe23a}
  charm:
    spin: [0, 0.18, 0]
    pivot: [0, 0.85, 0]
    shapes:
      - {lathe: [[0.1, 0], [0, 0.479]], sides: 4, at: [-0.089, 0.816, 0.089], turn: [26, 135, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: [ffd21e, fffbc0]}
      - {lathe: [[0.1, 0], [0, 0.479]], sides: 4, at: [0.089, 0.907, -0.089], turn: [154, -45, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: [ffd21e, ffb81e]}
      - {box: [0.3, 0.11, 0.12], bevel: 0, at: [0, 0.861, 0], turn: [0, 45, 14], glow: true, scale: [1.15, 1.15, 1.15], colour: [ffd21e, ffe860]}
