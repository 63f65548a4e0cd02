format: 1
sway: 0.22
shapes:
  - {lathe: [[0.012, 0], [0.008, 0.13]], sides: 3, colour: 5f9e4e}
  - {lathe: [[0, 0.115], [0.055, 0.145], [0, 0.14]], sides: 5, colour: ffffff}
  - {lathe: [[0.022, 0.142], [0, 0.162]], sides: 4, colour: ffd24f}
