format: 1
rig: machine
parts:
  base:
    shapes:
      - {box: [0.5, 0.1, 0.5], at: [0, 0.05, 0], bevel: 0.03, colour: [b3a698, dfd2bc]}
      - {box: [0.3, 0.3, 0.3], at: [0, 0.23, 0], bevel: 0.035, colour: [1c6874, 2f9c9c]}
      - {lathe: [[0.105, 0], [0, 0.004]], sides: 4, at: [0, 0.235, 0.151], turn: [90, 0, 0], ring: 4, colour: 1f2c40}
      - {lathe: [[0.04, 0.38], [0.04, 0.8]], sides: 6, colour: 1f2c40}
      # Two insulators, and a bulb in a copper cage.
      - {lathe: [[0.05, 0.42], [0.17, 0.43], [0.05, 0.52]], sides: 8, colour: [d8ccb8, fffaf0]}
      - {lathe: [[0.05, 0.54], [0.14, 0.55], [0.05, 0.64]], sides: 8, colour: [d8ccb8, fffaf0]}
      - {lathe: [[0.04, 0.66], [0.12, 0.72], [0.12, 0.76], [0, 0.76]], sides: 8, colour: [a8542a, ee9a55]}
      - {ball: 0.13, at: [0, 0.88, 0], detail: 1, colour: [2c3650, 56627e]}
      - {box: [0.03, 0.2, 0.03], at: [0, 0.82, 0.145], turn: [20, 0, 0], bevel: 0, ring: 4, colour: ee9a55}
      - {box: [0.03, 0.24, 0.03], at: [0, 0.99, 0.095], turn: [-45, 0, 0], bevel: 0, ring: 4, colour: ee9a55}
      - {ball: 0.045, at: [0, 1.08, 0], detail: 1, colour: [c07f32, f0bc5e]}
  lit:
    lamp: true
    shapes:
      - {ball: 0.142, at: [0, 0.88, 0], detail: 1, glow: true, colour: [ffc81e, fffbd8]}
      - {lathe: [[0.08, 0], [0, 0.03]], sides: 4, at: [0, 0.235, 0.155], turn: [90, 0, 0], ring: 4, glow: true, colour: 7af0d9}
