format: 1
shapes:
  - {box: [0.14, 0.22, 0.3], bevel: 0.03, at: [0.32, 0.11, 0], mirror: true, colour: [b3a698, d9ccb8]}
  - {box: [0.94, 0.09, 0.38], bevel: 0.03, at: [0, 0.26, 0], colour: [c4b7a6, efe3cf]}
  - {box: [0.05, 0.34, 0.05], bevel: 0, at: [0.32, 0.44, -0.17], turn: [-8, 0, 0], mirror: true, colour: [1c6874, 2f9c9c]}
  - {box: [0.9, 0.16, 0.06], bevel: 0.025, at: [0, 0.54, -0.16], turn: [-8, 0, 0], colour: [c4b7a6, efe3cf]}
  - {ball: 0.1, detail: 0, at: [-0.42, 0.04, 0.14], colour: [3a8550, 7cc05a]}
