format: 1
shapes:
  - {lathe: [[0.2, 0], [0.15, 0.14], [0, 0.18]], sides: 6, rough: 0.015, colour: [b3a698, d9ccb8]}
  - {box: [0.11, 1, 0.11], bevel: 0.02, at: [0, 0.55, 0], colour: [c4b7a6, efe3cf]}
  - {lathe: [[0.1, 1.05], [0, 1.18]], sides: 4, colour: [d8a024, f8e060]}
  - {box: [0.44, 0.18, 0.05], bevel: 0, at: [0.104, 0.9, 0.021], turn: [0, 30, 0], colour: 2f9c9c}
  - {box: [0.127, 0.127, 0.048], bevel: 0, at: [0.295, 0.9, -0.089], turn: [0, 30, 45], colour: 2f9c9c}
  - {box: [0.24, 0.035, 0.06], bevel: 0, at: [0.104, 0.9, 0.021], turn: [0, 30, 0], colour: fff6e0}
  - {box: [0.44, 0.18, 0.05], bevel: 0, at: [0.011, 0.65, 0.106], turn: [0, 55, 0], colour: e8643f}
  - {box: [0.127, 0.127, 0.048], bevel: 0, at: [-0.115, 0.65, 0.286], turn: [0, 55, 45], colour: e8643f}
  - {box: [0.24, 0.035, 0.06], bevel: 0, at: [0.011, 0.65, 0.106], turn: [0, 55, 0], colour: fff6e0}
  - {ball: 0.1, detail: 0, at: [0.15, 0.04, 0.12], colour: [3a8550, 7cc05a]}
