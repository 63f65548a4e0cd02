format: 1
shapes:
  - {lathe: [[0.14, 0.008], [0, 0.014]], sides: 7, colour: [5fb57e, 9fd68a]}
  - {lathe: [[0.034, 0], [0, 0.1]], sides: 3, at: [0, 0.015, 0], turn: [46, 0, 0], ring: 6, colour: [f2808f, ffe6e0]}
  - {lathe: [[0.025, 0.03], [0, 0.07]], sides: 3, colour: ffd98a}
