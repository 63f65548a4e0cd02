format: 1
sway: 0.03
shapes:
  - {lathe: [[0.04, 0], [0, 0.19]], sides: 3, turn: [60, 0, 0], scale: [1, 1, 0.6], ring: 6, colour: [3f7f74, 9fd0b0]}
  - {lathe: [[0.034, 0], [0, 0.2]], sides: 3, turn: [22, 30, 0], scale: [1, 1, 0.6], ring: 3, colour: [4a8c7c, b5dcb8]}
