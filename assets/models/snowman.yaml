# A snowman, as fenfolk build one.
format: 1
shapes:
  - {ball: 0.36, detail: 1, at: [0, 0.3, 0], colour: [bcdcff, f0f8ff]}
  - {ball: 0.26, detail: 1, at: [0, 0.78, 0], colour: [d8ecff, ffffff]}
  - {lathe: [[0.24, 0.55], [0.28, 0.6], [0.22, 0.67]], sides: 8, colour: [c22f3a, f0533f]}
  - {box: [0.12, 0.3, 0.05], at: [0.14, 0.45, 0.33], turn: [-15, 20, 0], colour: f0533f}
  - {ball: 0.04, detail: 0, at: [0.1, 0.85, 0.225], mirror: true, colour: 2a2438}
  - {lathe: [[0.05, 0], [0, 0.24]], sides: 5, at: [0, 0.77, 0.23], turn: [90, 0, 0], colour: ff8a30}
  - {lathe: [[0, 0.96], [0.33, 0.96], [0.22, 1.12], [0, 1.19]], sides: 8, colour: [d9702f, ffb050]}
