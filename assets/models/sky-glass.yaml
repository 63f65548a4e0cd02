# A copper telescope on three legs.
format: 1
shapes:
  - {box: [0.06, 0.8, 0.06], bevel: 0, at: [0, 0.37, 0.15], turn: [-20, 0, 0], ring: 3, colour: [1c6874, 2f9c9c]}
  - {ball: 0.1, at: [0, 0.78, 0], detail: 0, colour: [d8a024, f8e060]}
  - {lathe: [[0, -0.45], [0.05, -0.45], [0.06, -0.2], [0.1, -0.2], [0.13, 0.45], [0.17, 0.46], [0.17, 0.58], [0, 0.56]], sides: 7, at: [0, 0.9, 0], turn: [58, -45, 0], colour: [b85c2c, ffb068]}
