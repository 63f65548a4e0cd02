# A curved white plume with a blue tip, on a golden quill.
format: 1
shapes:
  - {lathe: [[0, -0.22], [0.1, -0.14], [0.15, -0.01], [0.135, 0.1], [0, 0.17]], sides: 8, at: [-0.04, 0.31, 0], turn: [0, 0, -4], scale: [1, 1, 0.7], colour: [f0f4ff, ffffff]}
  - {lathe: [[0, -0.17], [0.13, -0.07], [0.125, 0.04], [0.075, 0.14], [0, 0.21]], sides: 8, at: [0.025, 0.45, 0], turn: [0, 0, -30], scale: [1, 1, 0.7], colour: [ffffff, 90d8ff]}
  - {lathe: [[0, 0], [0.07, 0.13], [0.055, 0.22], [0, 0.29]], sides: 5, at: [-0.03, 0.2, 0], turn: [0, 0, -50], colour: [ffffff, c0e8ff]}
  - {lathe: [[0, 0], [0.06, 0.1], [0.05, 0.17], [0, 0.23]], sides: 5, at: [-0.03, 0.12, 0], turn: [0, 0, -62], colour: [ffffff, c0e8ff]}
  - {lathe: [[0, -0.17], [0.03, -0.15], [0.028, 0.04]], sides: 4, at: [-0.05, 0.13, 0], turn: [0, 0, 3], colour: ffc850}
  - {lathe: [[0.008, -0.2], [0.019, -0.12], [0.023, 0], [0.019, 0.11], [0, 0.22]], sides: 4, at: [-0.04, 0.31, 0], turn: [0, 0, -6], scale: [1, 1, 5], colour: ffc850}
