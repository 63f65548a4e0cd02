format: 1
rig: machine
light: 1.3
parts:
  base:
    shapes:
      - {lathe: [[0.5, 0], [0.5, 0.1], [0.42, 0.12], [0.42, 0.22], [0, 0.22]], sides: 8, turn: [0, 22, 0], colour: [c9bba6, fff6e0]}
      - {lathe: [[0.16, 0.22], [0.3, 0.36], [0.36, 0.52], [0.29, 0.52], [0.24, 0.42], [0, 0.42]], sides: 8, colour: [d8a024, f8e060]}
      # The stones and the gold of an arch, so that it reads as a goal.
      - {box: [0.15, 1.1, 0.15], at: [0.31, 0.72, -0.31], bevel: 0.03, colour: [d8ccb8, fffaf0]}
      - {box: [0.15, 1.1, 0.15], at: [-0.31, 0.72, 0.31], bevel: 0.03, colour: [d8ccb8, fffaf0]}
      - {box: [1.15, 0.15, 0.2], at: [0, 1.32, 0], turn: [0, 45, 0], bevel: 0.04, colour: [d8ccb8, fffaf0]}
      - {lathe: [[0.2, 1.39], [0, 1.68]], sides: 4, colour: [d8a024, f8e060]}
  ember:
    spin: [0, 0.6, 0]
    pivot: [0, 0.85, 0]
    shapes:
      - {lathe: [[0, 0.62], [0.15, 0.82], [0, 1.1]], sides: 4, glow: true, colour: [ff7a2b, ffe9a0]}
  blaze:
    lamp: true
    shapes:
      - {lathe: [[0.2, 0.42], [0.3, 0.65], [0.18, 0.95], [0, 1.25]], sides: 6, rough: 0.03, glow: true, colour: [ffb638, fffbd0]}
