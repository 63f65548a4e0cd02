# The stump of a column, low enough to stand in front of a path.
format: 1
turns: true
shapes:
  - {box: [0.6, 0.16, 0.6], at: [0, 0.08, 0], colour: [a88a6c, d4bc98]}
  - {lathe: [[0.25, 0.16], [0.21, 0.3], [0.2, 0.68], [0, 0.72]], sides: 8, colour: [c9ad8a, f3e4c6]}
  - {lathe: [[0.2, -0.08], [0.19, 0.12], [0, 0.15]], sides: 8, at: [0, 0.7, 0], turn: [18, 0, 0], rough: 0.03, colour: [c9ad8a, f3e4c6]}
  - {ball: 0.16, detail: 0, at: [0.24, 0.18, 0.2], colour: [5c8448, 94ac60]}
