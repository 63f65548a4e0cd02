format: 1
sway: 0.22
shapes:
  - {lathe: [[0.012, 0], [0, 0.13]], sides: 3, colour: 5f7f44}
  - {lathe: [[0, 0.095], [0.05, 0.135], [0, 0.12]], sides: 5, colour: ffffff}
  - {lathe: [[0.016, 0.124], [0, 0.142]], sides: 3, colour: 45303a}
