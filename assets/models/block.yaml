format: 1
shapes:
  - {box: [0.76, 0.76, 0.76], at: [0, 0.4, 0], bevel: 0.05, colour: [9c98a0, c9c6c4]}
  - {box: [0.8, 0.13, 0.8], at: [0, 0.065, 0], bevel: 0.04, colour: [a5a0a4, d0ccc8]}
  - {box: [0.8, 0.13, 0.8], at: [0, 0.735, 0], bevel: 0.04, colour: [c9c5c0, e9e6de]}
  - {box: [0.12, 0.6, 0.12], at: [0.335, 0.4, 0.335], bevel: 0, ring: 4, colour: [b9b5b4, dedad4]}
  # A hand on each side and arrows on top say that it is for pushing.
  - {box: [0.23, 0.18, 0.772], at: [0.025, 0.3, 0], bevel: 0, colour: b5583a}
  - {box: [0.058, 0.17, 0.772], at: [-0.07, 0.46, 0], turn: [0, 0, 9], bevel: 0, colour: b5583a}
  - {box: [0.058, 0.21, 0.772], at: [0.025, 0.48, 0], bevel: 0, colour: b5583a}
  - {box: [0.058, 0.17, 0.772], at: [0.12, 0.46, 0], turn: [0, 0, -9], bevel: 0, colour: b5583a}
  - {box: [0.062, 0.17, 0.772], at: [-0.135, 0.315, 0], turn: [0, 0, 48], bevel: 0, colour: b5583a}
  - {box: [0.23, 0.18, 0.772], at: [0, 0.3, -0.025], turn: [0, 90, 0], bevel: 0, colour: b5583a}
  - {box: [0.058, 0.17, 0.772], at: [0, 0.46, 0.07], turn: [0, 90, 9], bevel: 0, colour: b5583a}
  - {box: [0.058, 0.21, 0.772], at: [0, 0.48, -0.025], turn: [0, 90, 0], bevel: 0, colour: b5583a}
  - {box: [0.058, 0.17, 0.772], at: [0, 0.46, -0.12], turn: [0, 90, -9], bevel: 0, colour: b5583a}
  - {box: [0.062, 0.17, 0.772], at: [0, 0.315, 0.135], turn: [0, 90, 48], bevel: 0, colour: b5583a}
  - {lathe: [[0.1, 0], [0, 0]], sides: 3, at: [0, 0.803, 0.2], scale: [1.35, 1, 1.05], ring: 4, colour: b5583a}
  - {lathe: [[0.095, 0.803], [0, 0.803]], sides: 8, colour: b5583a}
