format: 1
rig: machine
parts:
  base:
    shapes:
      - {box: [0.66, 0.12, 0.62], at: [0, 0.06, -0.04], bevel: 0.03, colour: [b3a698, dfd2bc]}
      - {box: [0.24, 0.46, 0.18], at: [0, 0.32, -0.24], bevel: 0.03, colour: [c9bba6, f5ead4]}
      # The duct flares toward the front, to show which way it blows.
      - {lathe: [[0.29, 0.12], [0.28, -0.1], [0.32, -0.1], [0.36, 0.12]], sides: 10, at: [0, 0.51, 0], turn: [90, 0, 0], colour: [1c6874, 2f9c9c]}
      - {lathe: [[0.35, 0.1], [0.395, 0.15], [0.37, 0.2], [0.29, 0.12]], sides: 10, at: [0, 0.51, 0], turn: [90, 0, 0], colour: [c07f32, f0bc5e]}
      - {lathe: [[0, -0.4], [0.1, -0.35], [0.125, -0.2], [0.08, -0.04]], sides: 6, at: [0, 0.51, 0], turn: [90, 0, 0], colour: [1c6874, 2f9c9c]}
      - {lathe: [[0.333, -0.025], [0.345, 0.04]], sides: 10, at: [0, 0.51, 0], turn: [90, 0, 0], colour: 1f2c40}
      - {box: [0.2, 0.09, 0.2], at: [0, 0.86, 0], bevel: 0, colour: [c9bba6, f5ead4]}
      - {lathe: [[0.11, 0], [0, 0]], sides: 3, at: [0, 0.907, -0.032], scale: [0.62, 1, 1.2], colour: 1f2c40}
      - {lathe: [[0.085, 0], [0, 0.004]], sides: 4, at: [0, 0.25, -0.331], turn: [-90, 0, 0], colour: 1f2c40}
  blades:
    spin: [0, 0, 2.6]
    pivot: [0, 0.51, 0.06]
    shapes:
      - {lathe: [[0.085, -0.04], [0.08, 0.06], [0, 0.14]], sides: 6, at: [0, 0.51, 0.06], turn: [90, 0, 0], colour: [c07f32, f0bc5e]}
      - {lathe: [[0.035, 0.04], [0.115, 0.21], [0.06, 0.285]], sides: 4, at: [0, 0.51, 0.06], turn: [0, 0, 18], scale: [1, 1, 0.25], colour: [e8dcc7, fffaf0]}
      - {lathe: [[0.035, 0.04], [0.115, 0.21], [0.06, 0.285]], sides: 4, at: [0, 0.51, 0.06], turn: [0, 0, 90], scale: [1, 1, 0.25], colour: [e8dcc7, fffaf0]}
      - {lathe: [[0.035, 0.04], [0.115, 0.21], [0.06, 0.285]], sides: 4, at: [0, 0.51, 0.06], turn: [0, 0, 162], scale: [1, 1, 0.25], colour: [e8dcc7, fffaf0]}
      - {lathe: [[0.035, 0.04], [0.115, 0.21], [0.06, 0.285]], sides: 4, at: [0, 0.51, 0.06], turn: [0, 0, 234], scale: [1, 1, 0.25], colour: [e8dcc7, fffaf0]}
      - {lathe: [[0.035, 0.04], [0.115, 0.21], [0.06, 0.285]], sides: 4, at: [0, 0.51, 0.06], turn: [0, 0, 306], scale: [1, 1, 0.25], colour: [e8dcc7, fffaf0]}
  lit:
    lamp: true
    shapes:
      - {lathe: [[0.085, 0], [0, 0.03]], sides: 3, at: [0, 0.91, -0.032], scale: [0.62, 1, 1.2], glow: true, colour: 7af0d9}
      - {lathe: [[0.065, 0], [0, 0.03]], sides: 4, at: [0, 0.25, -0.335], turn: [-90, 0, 0], glow: true, colour: 7af0d9}
      - {lathe: [[0.338, -0.015], [0.346, 0.03]], sides: 10, at: [0, 0.51, 0], turn: [90, 0, 0], glow: true, colour: 7af0d9}
