# Fat, in the colours of the open one, with a big hooked handle.
format: 1
shapes:
  - {lathe: [[0, -0.04], [0.15, -0.09], [0.215, -0.03], [0.19, 0.1], [0.1, 0.23], [0, 0.29]], sides: 6, at: [0, 0.31, 0], turn: [0, 60, 0], colour: [fff0d8, ffffff]}
  - {lathe: [[0, -0.11], [0.1, -0.06], [0.105, 0.05], [0.06, 0.2], [0, 0.32]], sides: 6, at: [0, 0.31, 0.135], turn: [-19, 0, 0], ring: 3, colour: [ff6848, ffa880]}
  - {ball: 0.045, detail: 0, at: [0, 0.61, 0], colour: ffe070}
  - {lathe: [[0.036, -0.27], [0.036, -0.04]], sides: 5, at: [0, 0.31, 0], colour: ffe070}
  - {lathe: [[0, -0.11], [0.04, -0.08], [0.04, 0.08], [0, 0.11]], sides: 5, at: [0.075, 0.03, 0], turn: [0, 0, 90], colour: ffe070}
  - {lathe: [[0.038, 0], [0.038, 0.09], [0, 0.11]], sides: 5, at: [0.15, 0.03, 0], turn: [0, 0, -10], colour: ffe070}
