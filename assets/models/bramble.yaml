format: 1
sway: 0.02
flames: [{at: [0, 0.4, 0], size: 1.15}, {at: [0.3, 0.2, 0.22], size: 0.8}, {at: [-0.28, 0.25, 0.28], size: 0.7}, {at: [0.25, 0.25, -0.3], size: 0.65}]
shapes:
  - {ball: 0.27, at: [0, 0.16, 0], scale: [1.3, 0.8, 1.3], rough: 0.05, colour: [3d2a30, 66402f]}
  # Tall canes that arch over the middle, with a thorn at each joint.
  - {lathe: [[0.062, -0.02], [0.050, 0.36]], sides: 4, at: [-0.36, 0.00, 0.14], turn: [0, 0, 8], ring: 5, colour: [5e3a2c, 8a5432]}
  - {lathe: [[0.036, 0], [0, 0.19]], sides: 3, at: [-0.41, 0.36, 0.14], turn: [-35, 0, 68], ring: 5, colour: [e8bd62, fff3c4]}
  - {lathe: [[0.050, -0.02], [0.037, 0.36]], sides: 4, at: [-0.41, 0.36, 0.14], turn: [0, 0, -14], ring: 5, colour: [8a5432, b5763c]}
  - {lathe: [[0.036, 0], [0, 0.19]], sides: 3, at: [-0.32, 0.71, 0.14], turn: [35, 0, -64], ring: 5, colour: [e8bd62, fff3c4]}
  - {lathe: [[0.037, -0.02], [0.025, 0.36]], sides: 4, at: [-0.32, 0.71, 0.14], turn: [0, 0, -52], ring: 5, colour: [b5763c, d9a24e]}
  - {lathe: [[0.036, 0], [0, 0.19]], sides: 3, at: [-0.04, 0.93, 0.14], turn: [-35, 0, 8], ring: 5, colour: [e8bd62, fff3c4]}
  - {lathe: [[0.025, -0.02], [0.000, 0.36]], sides: 4, at: [-0.04, 0.93, 0.14], turn: [0, 0, -108], ring: 5, colour: [e8bd62, d9a24e]}
  # Low ones that arch outward.
  - {lathe: [[0.055, -0.02], [0.041, 0.27]], sides: 4, at: [-0.02, 0.00, 0.26], turn: [0, 0, -12], ring: 6, colour: [5e3a2c, 8a5432]}
  - {lathe: [[0.036, 0], [0, 0.19]], sides: 3, at: [0.04, 0.26, 0.26], turn: [-35, 0, 48], ring: 6, colour: [e8bd62, fff3c4]}
  - {lathe: [[0.041, -0.02], [0.028, 0.27]], sides: 4, at: [0.04, 0.26, 0.26], turn: [0, 0, -48], ring: 6, colour: [8a5432, b5763c]}
  - {lathe: [[0.036, 0], [0, 0.19]], sides: 3, at: [0.24, 0.44, 0.26], turn: [35, 0, -98], ring: 6, colour: [e8bd62, fff3c4]}
  - {lathe: [[0.028, -0.02], [0.000, 0.27]], sides: 4, at: [0.24, 0.44, 0.26], turn: [0, 0, -112], ring: 6, colour: [b5763c, d9a24e]}
  - {ball: 0.05, at: [0.33, 0.55, 0.2], detail: 0, ring: 5, colour: d9304a}
