format: 1
sway: 0.14
shapes:
  - {lathe: [[0, 0], [0.055, 0.108], [0, 0.24]], sides: 3, turn: [58, 0, 0], scale: [1, 1, 0.3], rough: 0.012, ring: 4, colour: [2c6e58, 8fcf84]}
  - {lathe: [[0.025, 0], [0, 0.17]], sides: 3, turn: [12, 45, 0], colour: [2c6e58, a5d98a]}
