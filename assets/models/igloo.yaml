format: 1
size: 0.85
light: 1.8
shapes:
  - {lathe: [[0.98, 0], [0.94, 0.32], [0.88, 0.32]], sides: 10, turn: [0, 0, 0], colour: [a8ccf4, f4faff]}
  - {lathe: [[0.92, 0.32], [0.8, 0.62], [0.74, 0.62]], sides: 10, turn: [0, 18, 0], colour: [a8ccf4, f4faff]}
  - {lathe: [[0.78, 0.62], [0.54, 0.9], [0.48, 0.9]], sides: 10, turn: [0, 36, 0], colour: [a8ccf4, f4faff]}
  - {lathe: [[0.52, 0.9], [0.18, 1.06], [0.12, 1.06]], sides: 10, turn: [0, 54, 0], colour: [a8ccf4, f4faff]}
  - {lathe: [[0.48, 0], [0.48, 0.55], [0, 0.55]], sides: 10, at: [0, 0.16, 0.6], turn: [90, 0, 0], colour: [bcdcff, f0f8ff]}
  - {lathe: [[0.38, 0], [0.38, 0.03], [0, 0.03]], sides: 10, at: [0, 0.16, 1.15], turn: [90, 0, 0], colour: d8503c}
  - {lathe: [[0.3, 0], [0, 0.02]], sides: 10, at: [0, 0.16, 1.19], turn: [90, 0, 0], glow: true, colour: [ffb040, fff0b0]}
  - {lathe: [[0.17, 1], [0.13, 1.28], [0.19, 1.3], [0, 1.46]], sides: 6, colour: [b8483a, ea7c52]}
