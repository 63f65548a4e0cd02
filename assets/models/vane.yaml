format: 1
rig: machine
parts:
  base:
    shapes:
      - {box: [0.5, 0.1, 0.5], at: [0, 0.05, 0], bevel: 0.03, colour: [b3a698, dfd2bc]}
      - {box: [0.3, 0.3, 0.3], at: [0, 0.23, 0], bevel: 0.035, colour: [c9bba6, f5ead4]}
      - {lathe: [[0.105, 0], [0, 0.004]], sides: 4, at: [0, 0.225, 0.151], turn: [90, 0, 0], ring: 4, colour: 1f2c40}
      - {lathe: [[0.11, 0.38], [0.06, 0.44], [0.04, 0.88]], sides: 6, colour: [1c6874, 2f9c9c]}
  wheel:
    spin: [0, 1.8, 0]
    pivot: [0, 0.95, 0]
    shapes:
      - {lathe: [[0.03, 0.84], [0.08, 0.9], [0.08, 0.98], [0.03, 1.03], [0.055, 1.09], [0, 1.2]], sides: 5, colour: [c07f32, f0bc5e]}
      - {box: [0.5, 0.04, 0.04], at: [0, 0.95, 0], bevel: 0, colour: e8b055}
      - {box: [0.04, 0.04, 0.5], at: [0, 0.95, 0], bevel: 0, colour: e8b055}
      - {lathe: [[0, -0.17], [0.09, -0.1], [0.135, 0.03]], sides: 6, at: [0, 0.95, 0.3], turn: [0, 0, 90], ring: 4, colour: [238088, 45bdb4]}
      - {lathe: [[0.135, 0.03], [0, -0.07]], sides: 6, at: [0, 0.95, 0.3], turn: [0, 0, 90], ring: 4, colour: fff3dc}
  lit:
    lamp: true
    shapes:
      - {lathe: [[0.08, 0], [0, 0.03]], sides: 4, at: [0, 0.225, 0.155], turn: [90, 0, 0], ring: 4, glow: true, colour: 7af0d9}
