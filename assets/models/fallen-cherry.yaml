# A broken bough across the way, which burns as a bramble does.
format: 1
shapes:
  - {lathe: [[0.22, -0.03], [0.17, 1.034]], sides: 6, at: [0, 0.22, -0.5], turn: [85, 3, 0], colour: [54323c, 8d5a50]}
  - {lathe: [[0.09, -0.03], [0.02, 0.705]], sides: 4, at: [0, 0.3, -0.2], turn: [35, 50, 0], colour: [54323c, 8d5a50]}
  - {lathe: [[0.08, -0.03], [0.02, 0.652]], sides: 4, at: [0, 0.3, 0.1], turn: [44, -54, 0], colour: [54323c, 8d5a50]}
  - {lathe: [[0.07, -0.03], [0.02, 0.554]], sides: 4, at: [0, 0.3, 0.2], turn: [79, 61, 0], colour: [54323c, 8d5a50]}
  - {ball: 0.24, detail: 0, at: [0.25, 0.72, 0], rough: 0.03, colour: [b87880, e0b0a8]}
  - {ball: 0.2, detail: 0, at: [-0.3, 0.65, 0.3], rough: 0.03, colour: [b87880, e0b0a8]}
