format: 1
shapes:
  - {lathe: [[0.06, 0], [0.04, 0.025], [0, 0.03]], sides: 5, scale: [1.2, 1, 1], rough: 0.008, colour: [6b5648, a8987a]}
