format: 1
sway: 0.3
shapes:
  - {lathe: [[0.01, 0], [0, 0.19]], sides: 3, colour: 2c6058}
  - {lathe: [[0, 0.165], [0.046, 0.19], [0, 0.215]], sides: 4, colour: ffffff}
  - {lathe: [[0.008, 0], [0, 0.12]], sides: 3, at: [0.07, 0, 0.04], colour: 2c6058}
  - {lathe: [[0, 0.1], [0.032, 0.118], [0, 0.136]], sides: 4, at: [0.07, 0, 0.04], colour: ffffff}
