# A dark blue core, studded with icicles.
format: 1
shapes:
  - {ball: 0.2, at: [0, 0.31, 0], rough: 0.02, colour: [0c1440, 1c3078]}
  - {lathe: [[0.078, 0.16], [0.056, 0.225]], sides: 4, at: [0, 0.31, 0], colour: [1c3c90, 2850a8]}
  - {lathe: [[0.056, 0.225], [0, 0.37]], sides: 4, at: [0, 0.31, 0], colour: [3878d0, 68b0f0]}
  - {lathe: [[0.078, 0.16], [0.056, 0.225]], sides: 4, at: [0, 0.31, 0], turn: [63, 0, 0], ring: 5, colour: [1c3c90, 2850a8]}
  - {lathe: [[0.056, 0.225], [0, 0.37]], sides: 4, at: [0, 0.31, 0], turn: [63, 0, 0], ring: 5, colour: [3878d0, 68b0f0]}
  - {lathe: [[0.078, 0.16], [0.056, 0.225]], sides: 4, at: [0, 0.31, 0], turn: [117, 36, 0], ring: 5, colour: [1c3c90, 2850a8]}
  - {lathe: [[0.056, 0.225], [0, 0.37]], sides: 4, at: [0, 0.31, 0], turn: [117, 36, 0], ring: 5, colour: [3878d0, 68b0f0]}
  - {lathe: [[0.078, 0.16], [0.056, 0.225]], sides: 4, at: [0, 0.31, 0], turn: [180, 0, 0], colour: [1c3c90, 2850a8]}
  - {lathe: [[0.056, 0.225], [0, 0.37]], sides: 4, at: [0, 0.31, 0], turn: [180, 0, 0], colour: [3878d0, 68b0f0]}
