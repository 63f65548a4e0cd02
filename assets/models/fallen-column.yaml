# A column lying in pieces.
format: 1
turns: true
shapes:
  - {lathe: [[0, 0], [0.22, 0], [0.22, 0.6], [0, 0.6]], sides: 8, at: [-0.1, 0.2, -0.4], turn: [90, 0, 0], colour: [c9ad8a, f3e4c6]}
  - {lathe: [[0, 0], [0.22, 0], [0.3, 0.22], [0, 0.22]], sides: 8, at: [0.02, 0.22, 0.25], turn: [80, 35, 0], colour: [1c7c84, 3fb4ac]}
  - {box: [0.28, 0.2, 0.3], at: [0.3, 0.1, -0.15], turn: [0, 25, 0], colour: [a88a6c, d4bc98]}
