# A column that stands alone.
format: 1
shapes:
  - {box: [0.6, 0.16, 0.6], at: [0, 0.08, 0], colour: [a88a6c, d4bc98]}
  - {lathe: [[0.25, 0.16], [0.21, 0.3], [0.18, 1.65]], sides: 8, at: [0, 0, 0], colour: [c9ad8a, f3e4c6]}
  - {lathe: [[0.2, 1.48], [0.2, 1.6], [0.3, 1.78]], sides: 8, at: [0, 0, 0], colour: [1c7c84, 3fb4ac]}
  - {box: [0.58, 0.13, 0.58], at: [0, 1.84, 0], colour: [c9ad8a, f3e4c6]}
