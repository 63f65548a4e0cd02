format: 1
rig: machine
parts:
  base:
    shapes:
      - {box: [0.78, 0.14, 0.74], at: [0, 0.07, 0], bevel: 0.035, colour: [b3a698, dfd2bc]}
      - {box: [0.5, 0.1, 0.1], at: [0, 0.36, -0.06], bevel: 0, colour: [c07f32, f0bc5e]}
      - {box: [0.14, 0.46, 0.38], at: [0.3, 0.32, -0.06], bevel: 0.06, mirror: true, colour: [c9bba6, f5ead4]}
      - {lathe: [[0.125, 0], [0.11, 0.03], [0, 0.03]], sides: 6, at: [0.365, 0.37, -0.06], turn: [0, 0, -90], mirror: true, colour: [c07f32, f0bc5e]}
      - {lathe: [[0.085, 0], [0, 0]], sides: 6, at: [0.398, 0.37, -0.06], turn: [0, 0, -90], mirror: true, colour: 1f2c40}
      - {lathe: [[0.11, 0], [0, 0]], sides: 3, at: [0, 0.143, 0.2], scale: [0.75, 1, 1.15], colour: 1f2c40}
  barrel:
    kick: [0, -0.11, -0.11]
    pivot: [0, 0.37, -0.06]
    shapes:
      - {lathe: [[0, -0.24], [0.16, -0.19], [0.235, -0.04], [0.2, 0.14], [0.195, 0.31]], sides: 9, at: [0, 0.37, -0.06], turn: [45, 0, 0], colour: [1c6874, 2f9c9c]}
      - {lathe: [[0.19, 0.28], [0.245, 0.32], [0.24, 0.4], [0.17, 0.4]], sides: 9, at: [0, 0.37, -0.06], turn: [45, 0, 0], colour: [c07f32, f0bc5e]}
      - {lathe: [[0.17, 0.4], [0.14, 0.25], [0, 0.25]], sides: 9, at: [0, 0.37, -0.06], turn: [45, 0, 0], colour: 141a2c}
      - {lathe: [[0.24, -0.04], [0.228, 0.04]], sides: 9, at: [0, 0.37, -0.06], turn: [45, 0, 0], colour: e8b055}
  lit:
    lamp: true
    shapes:
      - {lathe: [[0.068, 0], [0, 0.03]], sides: 6, at: [0.4, 0.37, -0.06], turn: [0, 0, -90], mirror: true, glow: true, colour: 7af0d9}
      - {lathe: [[0.085, 0], [0, 0]], sides: 3, at: [0, 0.147, 0.2], scale: [0.75, 1, 1.15], glow: true, colour: 7af0d9}
