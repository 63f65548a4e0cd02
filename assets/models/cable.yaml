format: 1
shadow: false
shapes:
  - {box: [0.13, 0.045, 1], at: [0, 0.05, 0], bevel: 0.012, colour: [a8542a, ee9a55]}
  - {box: [1, 0.045, 0.13], at: [0, 0.05, 0], bevel: 0.012, colour: [a8542a, ee9a55]}
  - {lathe: [[0.17, 0.02], [0.15, 0.09], [0, 0.09]], sides: 8, colour: [46536e, 97a6bd]}
  - {ball: 0.055, at: [0, 0.1, 0], detail: 0, colour: f0bc5e}
