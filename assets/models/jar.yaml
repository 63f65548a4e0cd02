format: 1
shapes:
  - {lathe: [[0.17, 0], [0.21, 0.04], [0.21, 0.17]], sides: 8, colour: [a8542a, ee9a55]}
  - {lathe: [[0.2, 0.17], [0.2, 0.34], [0.11, 0.43]], sides: 8, colour: [3f86a8, bfeaff]}
  - {lathe: [[0.13, 0.42], [0.13, 0.47], [0, 0.47]], sides: 8, colour: [46536e, 97a6bd]}
  - {lathe: [[0.025, 0.47], [0.025, 0.58]], sides: 5, colour: ee9a55}
  - {ball: 0.07, at: [0, 0.62, 0], detail: 1, colour: [c07f32, f0bc5e]}
  - {box: [0.035, 0.1, 0.02], at: [-0.012, 0.29, 0.195], turn: [0, 0, -28], bevel: 0, ring: 4, colour: ffe23a}
  - {box: [0.035, 0.1, 0.02], at: [0.012, 0.22, 0.195], turn: [0, 0, -28], bevel: 0, ring: 4, colour: ffe23a}
