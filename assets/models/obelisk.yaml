# A gilded obelisk.
format: 1
shapes:
  - {box: [0.85, 0.3, 0.85], at: [0, 0.15, 0], bevel: 0.04, colour: [a88a6c, d4bc98]}
  - {lathe: [[0.42, 0.3], [0.27, 2.1]], sides: 4, turn: [0, 45, 0], colour: [b8503a, d8704a]}
  - {lathe: [[0.3, 2.1], [0, 2.5]], sides: 4, turn: [0, 45, 0], colour: [d8942a, ffdc6a]}
  - {box: [0.14, 0.14, 0.04], at: [0, 1.5, 0.23], turn: [0, 0, 45], bevel: 0, ring: 4, colour: [d8942a, ffdc6a]}
