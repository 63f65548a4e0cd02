format: 1
rig: machine
parts:
  base:
    shapes:
      - {lathe: [[0.41, 0], [0.38, 0.05], [0.39, 0.22], [0.425, 0.24], [0.415, 0.29], [0.33, 0.29], [0.32, 0.22]], sides: 8, turn: [0, 22, 0], colour: [c9bba6, f5ead4]}
      - {lathe: [[0.33, 0.25], [0, 0.25]], sides: 8, turn: [0, 22, 0], glow: true, colour: 45c0e4}
      - {lathe: [[0.22, 0.254], [0.19, 0.254]], sides: 8, turn: [0, 22, 0], glow: true, colour: d0f8ff}
      - {lathe: [[0.11, 0.24], [0.07, 0.36], [0.17, 0.44], [0.18, 0.48], [0.14, 0.48]], sides: 8, turn: [0, 22, 0], colour: [c9bba6, f5ead4]}
      - {lathe: [[0.145, 0.476], [0, 0.476]], sides: 8, turn: [0, 22, 0], glow: true, colour: 45c0e4}
      - {lathe: [[0.06, 0.47], [0.085, 0.54], [0.04, 0.62]], sides: 6, colour: [1c6874, 2f9c9c]}
      - {lathe: [[0.04, 0.61], [0.065, 0.7], [0.04, 0.7]], sides: 6, colour: [c07f32, f0bc5e]}
      - {lathe: [[0.042, 0.698], [0, 0.698]], sides: 6, glow: true, colour: 9fe6fa}
      - {lathe: [[0.085, 0], [0, 0.004]], sides: 4, at: [0, 0.135, 0.361], turn: [90, 0, 0], ring: 8, colour: 1f2c40}
  lit:
    lamp: true
    shapes:
      - {lathe: [[0.062, 0], [0, 0.025]], sides: 4, at: [0, 0.135, 0.365], turn: [90, 0, 0], ring: 8, glow: true, colour: 7af0d9}
