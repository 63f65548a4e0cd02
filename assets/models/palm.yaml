format: 1
turns: true
sway: 0.035
shapes:
  - {lathe: [[0.2, 0], [0.11, 0.14]], sides: 6, colour: [7a4a38, a56e48]}
  - {lathe: [[0.085, -0.02], [0.12, 0.37]], sides: 6, at: [0, 0.08, 0], turn: [10, 90, 0], colour: [8a5a40, d0a066]}
  - {lathe: [[0.08, -0.02], [0.114, 0.36]], sides: 6, at: [0.06, 0.42, 0], turn: [7, 90, 0], colour: [8a5a40, d0a066]}
  - {lathe: [[0.075, -0.02], [0.108, 0.36]], sides: 6, at: [0.1, 0.76, 0], turn: [0, 0, 0], colour: [8a5a40, d0a066]}
  - {lathe: [[0.07, -0.02], [0.102, 0.34]], sides: 6, at: [0.1, 1.1, 0], turn: [7, -90, 0], colour: [8a5a40, d0a066]}
  - {lathe: [[0.065, -0.02], [0.096, 0.33]], sides: 6, at: [0.06, 1.42, 0], turn: [11, -90, 0], colour: [8a5a40, d0a066]}
  - {lathe: [[0.02, 0], [0.13, 0.36]], sides: 3, at: [0, 1.72, 0], turn: [66, 0, 0], scale: [1, 1, 0.3], ring: 7, colour: [3a7a4c, 6fa850]}
  - {lathe: [[0.13, 0], [0.11, 0.16], [0, 0.44]], sides: 3, at: [0, 1.87, 0.315], turn: [132, 0, 0], scale: [1, 1, 0.3], ring: 7, colour: [3f8a54, 7fb554]}
  - {lathe: [[0, 0], [0.11, 0.319], [0, 0.58]], sides: 3, at: [0, 1.74, 0], turn: [44, 25, 0], scale: [1, 1, 0.3], ring: 5, colour: [4f944e, b0cc62]}
  - {ball: 0.075, detail: 0, at: [0, 1.62, 0.12], ring: 3, colour: [c4582f, f09a3c]}
