# White china, with a rosy lid and band.
format: 1
shapes:
  - {lathe: [[0, -0.2], [0.13, -0.2], [0.205, -0.1], [0.215, 0.02], [0.14, 0.14]], sides: 9, at: [0, 0.31, 0], colour: [f0e8e8, ffffff]}
  - {lathe: [[0.211, -0.085], [0.222, 0]], sides: 9, at: [0, 0.31, 0], colour: ff6880}
  - {lathe: [[0.155, 0.13], [0.09, 0.19], [0, 0.205]], sides: 9, at: [0, 0.31, 0], colour: [ff6880, ff98a0]}
  - {ball: 0.055, detail: 0, at: [0, 0.545, 0], colour: fff0c0}
  - {lathe: [[0.08, 0], [0.05, 0.13], [0.04, 0.24], [0, 0.24]], sides: 5, at: [0.15, 0.23, 0], turn: [0, 0, -42], colour: [f0e8e8, ffffff]}
  - {lathe: [[0.075, 0], [0.105, -0.04], [0.135, 0], [0.105, 0.04], [0.075, 0]], sides: 7, at: [-0.215, 0.32, 0], turn: [90, 0, 0], colour: [f0e8e8, ffffff]}
