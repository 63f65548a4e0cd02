# A fallen piece of pillar.
format: 1
turns: true
shapes:
  - {lathe: [[0, -0.36], [0.23, -0.36], [0.23, 0.34], [0, 0.38]], sides: 8, at: [0, 0.2, 0], turn: [86, 0, 0], rough: 0.02, colour: [d8bc8c, f8e8c4]}
  - {box: [0.2, 0.14, 0.18], at: [0.34, 0.06, 0.2], turn: [0, 30, 8], colour: [c9a878, ecd6a8]}
