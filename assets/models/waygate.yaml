format: 1
rig: portal
size: 1.12
light: 1.6
parts:
  arch:
    shapes:
      - {box: [1.6, 0.06, 0.74], bevel: 0, at: [0, 0.02, 0], colour: e3d7c2}
      - {lathe: [[0.24, 0], [0.22, 0.6], [0.16, 1.5], [0.13, 1.72], [0, 1.74]], sides: 5, at: [0.86, 0, 0], turn: [0, 0, 5], rough: 0.02, mirror: true, colour: [4a6a80, 9cb8c0]}
      - {box: [0.44, 0.17, 0.26], bevel: 0, at: [0.49, 0.298, 0], turn: [0, 0, -132], colour: [d8d8d0, fffaf0]}
      - {box: [0.44, 0.17, 0.29], bevel: 0, at: [0.652, 0.637, 0], turn: [0, 0, -99], colour: [d8d8d0, fffaf0]}
      - {box: [0.44, 0.17, 0.26], bevel: 0, at: [0.603, 1.008, 0], turn: [0, 0, -66], colour: [d8d8d0, fffaf0]}
      - {box: [0.44, 0.17, 0.29], bevel: 0, at: [0.359, 1.294, 0], turn: [0, 0, -33], colour: [d8d8d0, fffaf0]}
      - {box: [0.44, 0.17, 0.26], bevel: 0, at: [0, 1.4, 0], turn: [0, 0, 0], colour: [d8d8d0, fffaf0]}
      - {box: [0.44, 0.17, 0.29], bevel: 0, at: [-0.359, 1.294, 0], turn: [0, 0, 33], colour: [d8d8d0, fffaf0]}
      - {box: [0.44, 0.17, 0.26], bevel: 0, at: [-0.603, 1.008, 0], turn: [0, 0, 66], colour: [d8d8d0, fffaf0]}
      - {box: [0.44, 0.17, 0.29], bevel: 0, at: [-0.652, 0.637, 0], turn: [0, 0, 99], colour: [d8d8d0, fffaf0]}
      - {box: [0.44, 0.17, 0.26], bevel: 0, at: [-0.49, 0.298, 0], turn: [0, 0, 132], colour: [d8d8d0, fffaf0]}
      - {box: [0.3, 0.24, 0.32], bevel: 0.03, at: [0.42, 0.13, 0], mirror: true, colour: [b8bcbc, e8e6dc]}
      - {lathe: [[0.1, 0], [0.17, 0.06], [0, 0.06]], sides: 6, at: [0.71, 1.71, 0], mirror: true, colour: [d8a024, f8e060]}
      - {lathe: [[0.1, 0], [0.135, 0.23]], sides: 6, at: [0.71, 1.77, 0], glow: true, mirror: true, colour: [ffb040, fff0b0]}
      - {lathe: [[0, 0], [0.21, 0], [0.06, 0.13], [0, 0.24]], sides: 6, at: [0.71, 2, 0], mirror: true, colour: [1c6874, 2f9c9c]}
      - {lathe: [[0, -0.16], [0.12, 0], [0, 0.2]], sides: 4, at: [0, 1.5, 0], scale: [1, 1, 1.6], colour: [d8a024, f8e060]}
      - {ball: 0.17, detail: 0, at: [0.9, 0.06, 0.2], scale: [1, 0.7, 1], mirror: true, colour: [3a8550, 7cc05a]}
  veil:
    shapes:
      - {lathe: [[0, -0.02], [0.6, -0.02], [0.6, 0.02], [0, 0.02]], sides: 14, at: [0, 0.74, 0], turn: [90, 0, 0], glow: true, colour: [d8c890, 4a9ce0]}
