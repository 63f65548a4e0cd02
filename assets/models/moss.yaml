format: 1
shapes:
  - {lathe: [[0.12, 0], [0.08, 0.03], [0, 0.042]], sides: 6, rough: 0.01, colour: [66ad7c, b0dc8c]}
  - {lathe: [[0.07, 0], [0, 0.03]], sides: 6, at: [0.14, 0, 0.05], colour: [63a878, aed890]}
