format: 1
sway: 0.15
shapes:
  - {lathe: [[0.03, 0], [0, 0.11]], sides: 3, turn: [62, 0, 0], ring: 3, colour: [4a9468, 8fcb82]}
  - {lathe: [[0, 0.02], [0.055, 0.09], [0, 0.08]], sides: 5, colour: ffffff}
  - {lathe: [[0.02, 0.083], [0, 0.105]], sides: 3, colour: ffd98a}
