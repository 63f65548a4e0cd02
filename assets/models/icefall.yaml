# It hangs on the ledge behind its tile.
format: 1
shadow: false
shapes:
  - {box: [0.98, 0.1, 0.24], bevel: 0.04, at: [0, 0.79, -0.44], colour: [a8e4ff, e8ffff]}
  - {lathe: [[0.20, 0], [0.12, 0.25], [0.16, 0.7], [0, 0.82]], sides: 5, at: [-0.37, 0, -0.46], rough: 0.015, colour: [48b4e8, d0faff]}
  - {lathe: [[0.21, 0], [0.13, 0.25], [0.17, 0.7], [0, 0.84]], sides: 5, at: [-0.12, 0, -0.46], rough: 0.015, colour: [48b4e8, d0faff]}
  - {lathe: [[0.19, 0], [0.11, 0.25], [0.15, 0.7], [0, 0.8]], sides: 5, at: [0.13, 0, -0.46], rough: 0.015, colour: [48b4e8, d0faff]}
  - {lathe: [[0.20, 0], [0.12, 0.25], [0.16, 0.7], [0, 0.83]], sides: 5, at: [0.37, 0, -0.46], rough: 0.015, colour: [48b4e8, d0faff]}
  - {ball: 0.12, detail: 0, at: [0, 0.03, -0.28], scatter: {count: 3, spread: 0.2}, colour: [a8e4ff, f0ffff]}
