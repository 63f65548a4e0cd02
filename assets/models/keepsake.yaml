format: 1
rig: machine
light: 1
parts:
  acorn:
    spin: [0, 0.2, 0]
    pivot: [0, 0.7, 0]
    shapes:
      - {lathe: [[0, 0.34], [0.11, 0.42], [0.19, 0.57], [0.195, 0.76]], sides: 8, glow: true, colour: [ffb020, fff08a]}
      - {lathe: [[0, 0.73], [0.225, 0.73], [0.225, 0.81], [0.14, 0.9], [0.03, 0.93], [0.035, 1.02], [0, 1.03]], sides: 8, glow: true, colour: [c88410, f8c83a]}
      - {lathe: [[0, 0], [0.08, 0.11], [0, 0.27]], sides: 4, at: [0, 0.95, 0], turn: [0, 0, -60], scale: [0.35, 1, 1], glow: true, colour: [ffd84a, fffbd0]}
  glints:
    spin: [0, -0.3, 0]
    pivot: [0, 0.7, 0]
    shapes:
      - {lathe: [[0, -0.07], [0.035, 0], [0, 0.07]], sides: 4, at: [0, 0.66, 0.35], ring: 3, glow: true, colour: fffbd0}
