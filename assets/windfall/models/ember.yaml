# Slabs of coal, with the fire showing between them.
format: 1
shapes:
  - {ball: 0.185, at: [0, 0.31, 0], glow: true, colour: [e83008, ffa020]}
  - {lathe: [[0.09, 0.11], [0.125, 0.18], [0, 0.34]], sides: 4, at: [0, 0.31, 0], turn: [8, 20, 0], rough: 0.03, colour: [160f16, 3a2a30]}
  - {lathe: [[0.09, 0.11], [0.125, 0.18], [0, 0.33]], sides: 4, at: [0, 0.31, 0], turn: [72, 0, 0], rough: 0.03, ring: 4, colour: [160f16, 3a2a30]}
  - {lathe: [[0.09, 0.11], [0.125, 0.18], [0, 0.32]], sides: 4, at: [0, 0.31, 0], turn: [126, 45, 0], rough: 0.03, ring: 4, colour: [160f16, 3a2a30]}
  - {lathe: [[0.09, 0.11], [0.125, 0.18], [0, 0.28]], sides: 4, at: [0, 0.31, 0], turn: [180, 0, 0], rough: 0.03, colour: [160f16, 3a2a30]}
