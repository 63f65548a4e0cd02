format: 1
turns: true
sway: 0.02
shapes:
  - {lathe: [[0.014, -0.2], [0.016, 0.45]], sides: 3, at: [0.05, 0, 0], mirror: true, colour: d8a024}
  - {lathe: [[0, -0.36], [0.15, -0.05], [0.13, 0.12], [0, 0.22]], sides: 6, at: [0, 0.54, 0], turn: [62, 0, 0], colour: [9fb4c8, ffffff]}
  - {lathe: [[0.055, 0], [0.032, 0.38]], sides: 5, at: [0, 0.6, 0.15], turn: [-6, 0, 0], colour: fffdf5}
  - {ball: 0.07, detail: 0, at: [0, 0.99, 0.13], colour: fffdf5}
  - {lathe: [[0.03, 0], [0, 0.22]], sides: 4, at: [0, 0.99, 0.17], turn: [98, 0, 0], colour: f0a030}
  - {lathe: [[0.025, 0], [0, 0.18]], sides: 3, at: [0, 1.03, 0.11], turn: [-95, 0, 0], colour: 27303f}
