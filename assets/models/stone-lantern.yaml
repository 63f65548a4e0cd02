# A garden lantern, lit.
format: 1
light: 1.4
shapes:
  - {lathe: [[0.26, 0], [0.22, 0.1], [0.1, 0.16], [0.09, 0.46], [0.24, 0.56], [0, 0.56]], sides: 6, colour: [b3a698, e6dac6]}
  - {box: [0.24, 0.24, 0.24], at: [0, 0.68, 0], bevel: 0, glow: true, colour: [ffb040, fff0b0]}
  - {box: [0.05, 0.24, 0.05], at: [0.12, 0.68, 0.12], bevel: 0, ring: 4, colour: [b3a698, e6dac6]}
  - {lathe: [[0, 0.8], [0.36, 0.8], [0.14, 0.93], [0.04, 1], [0.07, 1.06], [0, 1.14]], sides: 4, turn: [0, 45, 0], colour: [1c6874, 3fb0a8]}
