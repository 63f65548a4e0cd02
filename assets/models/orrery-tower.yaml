# The landmark of the Storm island: a lightning tower with a copper orrery.
format: 1
light: 3.6
rig: machine
parts:
  tower:
    shapes:
      - {lathe: [[1.55, 0], [1.55, 0.22], [1.35, 0.26], [1.35, 0.44], [0, 0.46]], sides: 8, turn: [0, 22.5, 0], colour: [a8a4b8, f0e6d8]}
      - {lathe: [[1.02, 0.44], [0.86, 1.7], [0.72, 3]], sides: 8, turn: [0, 22.5, 0], colour: [a8a4b8, f0e6d8]}
      - {lathe: [[0.88, 1.6], [0.96, 1.66], [0.96, 1.8], [0.82, 1.88]], sides: 8, turn: [0, 22.5, 0], colour: [1c6874, 2f9c9c]}
      - {lathe: [[0.72, 2.85], [1.12, 3.15], [1.12, 3.3], [0, 3.3]], sides: 8, turn: [0, 22.5, 0], colour: [1c6874, 2f9c9c]}
      - {lathe: [[0.8, 3.3], [0.66, 3.58], [0.3, 3.8], [0.1, 3.88]], sides: 8, colour: [b85c2c, ffb068]}
      - {box: [0.1, 2.5, 0.1], bevel: 0, at: [0.335, 1.7, 0.81], turn: [-6.5, 22.5, 0], ring: 4, colour: [b85c2c, ffb068]}
      - {lathe: [[0.2, 0.4], [0.15, 0.95], [0.21, 1], [0, 1.12]], sides: 5, at: [0.86, 0, 0.86], ring: 4, colour: [1c6874, 2f9c9c]}
      - {lathe: [[0, 1.08], [0.14, 1.24], [0, 1.44]], sides: 5, at: [0.86, 0, 0.86], ring: 4, glow: true, colour: [ffb040, fff0b0]}
      - {box: [0.26, 0.5, 0.08], bevel: 0, at: [0, 2.35, 0.72], turn: [-6, 0, 0], ring: 4, glow: true, colour: [ffb040, fff0b0]}
      - {box: [0.2, 0.34, 0.08], bevel: 0, at: [0.51, 2.35, 0.51], turn: [-6, 45, 0], ring: 4, glow: true, colour: [ffb040, fff0b0]}
      - {box: [0.48, 0.85, 0.14], at: [0, 0.86, 0.88], turn: [-6, 0, 0], colour: [1c6874, 2f9c9c]}
      - {box: [0.3, 0.5, 0.08], bevel: 0, at: [0.88, 1.05, 0], turn: [-6, 90, 0], glow: true, colour: [ffb040, fff0b0]}
      - {lathe: [[0.06, 3.3], [0.05, 3.55], [0, 3.7]], sides: 4, at: [0, 0, 1], ring: 8, colour: [b85c2c, ffb068]}
      - {lathe: [[0.08, 3.8], [0.05, 6.2], [0, 6.7]], sides: 5, colour: [b85c2c, ffb068]}
      - {ball: 0.44, at: [0, 4.95, 0], detail: 1, glow: true, colour: [ffc81e, fffbd8]}
      - {lathe: [[0, 6.15], [0.15, 6.38], [0, 6.75]], sides: 4, glow: true, colour: [7af0d9, ffffff]}
  inner:
    spin: [0, 0.16, 0]
    pivot: [0, 4.95, 0]
    shapes:
      - {lathe: [[0.72, -0.07], [0.79, 0], [0.72, 0.07], [0.65, 0], [0.72, -0.07]], sides: 16, at: [0, 4.95, 0], turn: [70, 0, 0], colour: [b85c2c, ffb068]}
      - {ball: 0.17, at: [0.72, 4.95, -0.00], detail: 1, glow: true, colour: [ff7f96, ffc2c8]}
      - {ball: 0.13, at: [-0.72, 4.95, 0.00], detail: 0, colour: [d8a024, f8e060]}
  middle:
    spin: [0, -0.09, 0]
    pivot: [0, 4.95, 0]
    shapes:
      - {lathe: [[1.05, -0.07], [1.12, 0], [1.05, 0.07], [0.98, 0], [1.05, -0.07]], sides: 16, at: [0, 4.95, 0], turn: [48, 120, 0], colour: [b85c2c, ffb068]}
      - {ball: 0.21, at: [-0.52, 4.95, -0.91], detail: 1, glow: true, colour: [7af0d9, e0fff8]}
      - {ball: 0.13, at: [0.52, 4.95, 0.91], detail: 0, colour: [d8a024, f8e060]}
  outer:
    spin: [0, 0.05, 0]
    pivot: [0, 4.95, 0]
    shapes:
      - {lathe: [[1.45, -0.07], [1.52, 0], [1.45, 0.07], [1.38, 0], [1.45, -0.07]], sides: 16, at: [0, 4.95, 0], turn: [16, 40, 0], colour: [b85c2c, ffb068]}
      - {ball: 0.24, at: [1.11, 4.95, -0.93], detail: 1, glow: true, colour: [6aa8ff, d0e8ff]}
      - {ball: 0.13, at: [-1.11, 4.95, 0.93], detail: 0, colour: [d8a024, f8e060]}
