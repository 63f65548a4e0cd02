# Seven wax cells, with honey showing on both faces.
format: 1
shapes:
  - {lathe: [[0, -0.09], [0.116, -0.09], [0.116, 0.09], [0, 0.09]], sides: 6, at: [0.2, 0.31, 0], ring: 6, colour: [ffd060, fff0b0]}
  - {lathe: [[0.078, 0.092], [0, 0.115]], sides: 6, at: [0.2, 0.31, 0], ring: 6, colour: f89c14}
  - {lathe: [[0, -0.115], [0.078, -0.092]], sides: 6, at: [0.2, 0.31, 0], ring: 6, colour: f89c14}
  - {lathe: [[0, -0.13], [0.116, -0.09], [0.116, 0.09], [0, 0.13]], sides: 6, at: [0, 0.31, 0], colour: ffb828}
