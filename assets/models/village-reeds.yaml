# A stand of bulrushes, for the way to the Fen.
format: 1
turns: true
sway: 0.08
shapes:
  - {lathe: [[0.045, -0.2], [0, 0.75]], sides: 3, scatter: {count: 12, spread: 0.3, lean: 14}, colour: [2f7048, 8fc866]}
  - {lathe: [[0.014, -0.2], [0.014, 0.66], [0.05, 0.68], [0.05, 0.9], [0, 0.94]], sides: 4, scatter: {count: 5, spread: 0.28, lean: 9}, colour: [5f9e4e, 7a4528]}
