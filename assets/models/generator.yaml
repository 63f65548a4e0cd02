format: 1
rig: machine
parts:
  base:
    shapes:
      - {lathe: [[0.41, 0], [0.41, 0.08], [0.36, 0.13], [0, 0.13]], sides: 8, turn: [0, 22, 0], colour: [b3a698, dfd2bc]}
      - {lathe: [[0.31, 0.12], [0.31, 0.3], [0.24, 0.37], [0, 0.37]], sides: 8, turn: [0, 22, 0], colour: [1c6874, 2f9c9c]}
      - {lathe: [[0.085, 0], [0, 0.004]], sides: 4, at: [0, 0.215, 0.288], turn: [90, 0, 0], ring: 8, colour: 1f2c40}
      - {lathe: [[0.1, 0.36], [0.07, 0.84]], sides: 6, colour: 1f2c40}
      # The coil.
      - {lathe: [[0.1, 0.4], [0.21, 0.43], [0.21, 0.47], [0.1, 0.5]], sides: 8, colour: [a8542a, ee9a55]}
      - {lathe: [[0.09, 0.52], [0.18, 0.55], [0.18, 0.59], [0.09, 0.62]], sides: 8, colour: [a8542a, ee9a55]}
      - {lathe: [[0.08, 0.64], [0.15, 0.67], [0.15, 0.71], [0.08, 0.74]], sides: 8, colour: [a8542a, ee9a55]}
      - {ball: 0.15, at: [0, 0.93, 0], detail: 1, colour: [56627e, aebbd0]}
  rotor:
    spin: [0, 0.9, 0]
    pivot: [0, 0.8, 0]
    shapes:
      - {box: [0.035, 0.035, 0.27], at: [0, 0.79, 0.16], bevel: 0, ring: 3, colour: e8b055}
      - {ball: 0.06, at: [0, 0.8, 0.31], detail: 1, ring: 3, colour: [c07f32, f0bc5e]}
  lit:
    lamp: true
    shapes:
      - {ball: 0.165, at: [0, 0.93, 0], detail: 1, glow: true, colour: [ffc81e, fffbd8]}
      - {lathe: [[0.062, 0], [0, 0.025]], sides: 4, at: [0, 0.215, 0.292], turn: [90, 0, 0], ring: 8, glow: true, colour: ffe23a}
