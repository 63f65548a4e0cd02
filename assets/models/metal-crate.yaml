format: 1
shapes:
  - {box: [0.74, 0.74, 0.74], at: [0, 0.39, 0], bevel: 0.03, colour: [46536e, 6c7d9c]}
  - {box: [0.8, 0.12, 0.8], at: [0, 0.06, 0], bevel: 0.03, colour: [6c7a94, 97a6bd]}
  - {box: [0.8, 0.12, 0.12], at: [0, 0.74, 0.34], bevel: 0.03, ring: 4, colour: [8e9db6, c3cfdf]}
  - {box: [0.12, 0.6, 0.12], at: [0.335, 0.4, 0.335], bevel: 0.015, ring: 4, colour: [7584a0, a9b7cc]}
  - {ball: 0.032, at: [0.335, 0.805, 0.335], detail: 0, ring: 4, colour: f0bc5e}
  - {ball: 0.03, at: [0.33, 0.4, 0.395], detail: 0, ring: 4, colour: f0bc5e}
  - {ball: 0.03, at: [-0.33, 0.4, 0.395], detail: 0, ring: 4, colour: f0bc5e}
  # A copper zigzag on each side, and a stud on top for the arcs to land on.
  - {box: [0.085, 0.25, 0.02], at: [-0.02, 0.5, 0.375], turn: [0, 0, -28], bevel: 0, ring: 4, colour: ee9a55}
  - {box: [0.21, 0.075, 0.02], at: [0, 0.4, 0.375], bevel: 0, ring: 4, colour: ee9a55}
  - {box: [0.085, 0.25, 0.02], at: [0.02, 0.3, 0.375], turn: [0, 0, -28], bevel: 0, ring: 4, colour: ee9a55}
  - {lathe: [[0.17, 0.755], [0.15, 0.79], [0.08, 0.8], [0, 0.8]], sides: 8, colour: [a8542a, ee9a55]}
