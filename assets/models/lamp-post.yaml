format: 1
light: 1.8
shapes:
  - {lathe: [[0.19, 0], [0.17, 0.12], [0.1, 0.18], [0.08, 0.4], [0, 0.42]], sides: 6, colour: [c4b7a6, efe3cf]}
  - {lathe: [[0.04, 0.4], [0.03, 1.12], [0.13, 1.2], [0, 1.2]], sides: 6, colour: [1c6874, 2f9c9c]}
  - {lathe: [[0.1, 1.2], [0.15, 1.46]], sides: 6, glow: true, colour: [ffb040, fff0b0]}
  - {box: [0.02, 0.28, 0.02], bevel: 0, at: [0, 1.33, 0.13], turn: [11, 0, 0], ring: 6, colour: [1c6874, 2f9c9c]}
  - {lathe: [[0, 1.46], [0.22, 1.46], [0.07, 1.6], [0, 1.62]], sides: 6, colour: [1c6874, 2f9c9c]}
  - {lathe: [[0, 1.6], [0.045, 1.66], [0, 1.74]], sides: 4, colour: [d8a024, f8e060]}
