format: 1
shapes:
  - {lathe: [[0.42, 0], [0.39, 0.34]], sides: 8, colour: [b3a698, d9ccb8]}
  - {box: [0.33, 0.11, 0.15], bevel: 0, at: [0, 0.39, 0.35], ring: 8, colour: [c4b7a6, efe3cf]}
  - {lathe: [[0.38, 0.3], [0, 0.3]], sides: 8, colour: 3a9cb8}
  - {box: [0.08, 0.85, 0.08], bevel: 0, at: [0.37, 0.82, 0], mirror: true, colour: [1c6874, 2f9c9c]}
  - {lathe: [[0.03, -0.46], [0.03, 0.5]], sides: 5, at: [0, 0.92, 0], turn: [0, 0, -90], colour: [27303f, 46566a]}
  - {box: [0.03, 0.16, 0.03], bevel: 0, at: [0.49, 0.86, 0], colour: [d8a024, f8e060]}
  - {box: [0.015, 0.2, 0.015], bevel: 0, at: [0, 0.82, 0], colour: [27303f, 46566a]}
  - {lathe: [[0, 0], [0.07, 0], [0.1, 0.14], [0, 0.12]], sides: 6, at: [0, 0.58, 0], colour: [d8a024, f8e060]}
  - {box: [0.98, 0.06, 0.4], bevel: 0.02, at: [0, 1.27, 0.15], turn: [36, 0, 0], colour: [b8483a, ea7c52]}
  - {box: [0.98, 0.06, 0.4], bevel: 0.02, at: [0, 1.27, -0.15], turn: [-36, 0, 0], colour: [b8483a, ea7c52]}
  - {box: [1.02, 0.08, 0.08], bevel: 0, at: [0, 1.4, 0], turn: [45, 0, 0], colour: [c4b7a6, efe3cf]}
  - {ball: 0.13, detail: 0, at: [0.32, 0.05, 0.3], colour: [3a8550, 7cc05a]}
