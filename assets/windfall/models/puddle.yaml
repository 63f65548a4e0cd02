# Flat water with a pale edge and two glints.
format: 1
shadow: false
shapes:
  - {lathe: [[0.33, 0], [0.32, 0.018], [0, 0.018]], sides: 10, at: [-0.03, 0, 0], colour: a0e4f8}
  - {lathe: [[0.22, 0], [0.21, 0.018], [0, 0.018]], sides: 10, at: [0.23, 0, 0.1], colour: a0e4f8}
  - {lathe: [[0.2, 0], [0.19, 0.018], [0, 0.018]], sides: 10, at: [-0.25, 0, -0.12], colour: a0e4f8}
  - {lathe: [[0.18, 0], [0.17, 0.018], [0, 0.018]], sides: 10, at: [-0.08, 0, 0.25], colour: a0e4f8}
  - {lathe: [[0.295, 0], [0.285, 0.028], [0, 0.028]], sides: 10, at: [-0.03, 0, 0], colour: 3098e0}
  - {lathe: [[0.185, 0], [0.175, 0.028], [0, 0.028]], sides: 10, at: [0.23, 0, 0.1], colour: 3098e0}
  - {lathe: [[0.165, 0], [0.155, 0.028], [0, 0.028]], sides: 10, at: [-0.25, 0, -0.12], colour: 3098e0}
  - {lathe: [[0.145, 0], [0.135, 0.028], [0, 0.028]], sides: 10, at: [-0.08, 0, 0.25], colour: 3098e0}
  - {lathe: [[0.07, 0], [0.06, 0.028], [0, 0.028]], sides: 7, at: [0.2, 0, -0.33], colour: 58b8f0}
  - {box: [0.2, 0.004, 0.028], bevel: 0, at: [-0.08, 0.032, -0.06], glow: true, colour: e8fcff}
  - {box: [0.12, 0.004, 0.028], bevel: 0, at: [0.1, 0.032, 0.1], glow: true, colour: e8fcff}
