format: 1
sway: 0.14
shapes:
  - {lathe: [[0.022, 0], [0, 0.42]], sides: 3, scatter: {count: 4, spread: 0.06, lean: 14}, colour: [3f8552, 8fc866]}
  - {lathe: [[0.008, 0], [0.008, 0.36], [0.026, 0.37], [0.026, 0.48], [0, 0.5]], sides: 4, colour: [5f9e4e, 7a4528]}
