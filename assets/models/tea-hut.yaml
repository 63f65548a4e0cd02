# A small pavilion.
format: 1
shapes:
  - {box: [1, 0.14, 1], at: [0, 0.07, 0], colour: [b3a698, e6dac6]}
  - {box: [0.82, 0.95, 0.82], bevel: 0, at: [0, 0.6, 0], colour: [e8d2b0, fff6e0]}
  - {box: [0.1, 0.95, 0.1], bevel: 0, at: [0.42, 0.6, 0.42], ring: 4, colour: [b83830, ea5c42]}
  - {lathe: [[0.22, 0], [0, 0.02]], sides: 8, at: [0, 0.58, 0.415], turn: [90, 0, 0], ring: 4, glow: true, colour: [ffb040, fff0b0]}
  - {lathe: [[0.071, 1.05], [1.075, 1.08], [1.075, 1.16]], sides: 4, turn: [0, 45, 0], colour: [d8a024, f8e060]}
  - {lathe: [[1.075, 1.16], [0.543, 1.34], [0.071, 1.65], [0, 1.65]], sides: 4, turn: [0, 45, 0], colour: [1c6874, 3fb0a8]}
  - {lathe: [[0.1, -0.03], [0, 0.371]], sides: 4, at: [0.638, 1.18, 0.638], turn: [52, 45, 0], colour: [d8a024, f8e060], ring: 4}
  - {lathe: [[0, 1.6], [0.09, 1.72], [0, 1.9]], sides: 4, colour: [d8a024, f8e060]}
