format: 1
rig: machine
light: 1.1
parts:
  dais:
    shapes:
      - {lathe: [[0.52, 0], [0.5, 0.08], [0.47, 0.1], [0, 0.1]], sides: 10, colour: [b3a698, efe3cf]}
      - {lathe: [[0.36, 0.104], [0.3, 0.106]], sides: 10, glow: true, colour: 2fd0bc}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.44], [0.095, 0.5], [0, 0.5]], sides: 5, at: [0, 0, -0.52], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [0, 0.5, -0.52], glow: true, colour: 2fd0bc}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.44], [0.095, 0.5], [0, 0.5]], sides: 5, at: [-0.52, 0, 0], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [-0.52, 0.5, 0], glow: true, colour: 2fd0bc}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.2], [0.095, 0.26], [0, 0.26]], sides: 5, at: [0.334, 0, -0.398], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [0.334, 0.26, -0.398], glow: true, colour: 2fd0bc}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.2], [0.095, 0.26], [0, 0.26]], sides: 5, at: [-0.398, 0, 0.334], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [-0.398, 0.26, 0.334], glow: true, colour: 2fd0bc}
  charm:
    spin: [0, 0.18, 0]
    pivot: [0, 0.85, 0]
    shapes:
      - {lathe: [[0.03, 0], [0.031, 0.03]], sides: 3, at: [0.081, 0.884, 0.081], turn: [77, 155, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: b0fff0}
      - {lathe: [[0.031, 0], [0.032, 0.038]], sides: 3, at: [0.094, 0.891, 0.054], turn: [117, 152, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: b0fff0}
      - {lathe: [[0.033, 0], [0.034, 0.046]], sides: 3, at: [0.11, 0.874, 0.023], turn: [154, 165, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: b0fff0}
      - {lathe: [[0.034, 0], [0.035, 0.054]], sides: 3, at: [0.115, 0.832, 0.004], turn: [162, -82, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: b0fff0}
      - {lathe: [[0.036, 0], [0.037, 0.063]], sides: 3, at: [0.098, 0.779, 0.006], turn: [128, -57, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: b0fff0}
      - {lathe: [[0.037, 0], [0.038, 0.071]], sides: 3, at: [0.056, 0.739, 0.034], turn: [93, -53, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: b0fff0}
      - {lathe: [[0.038, 0], [0.039, 0.08]], sides: 3, at: [-0.003, 0.736, 0.077], turn: [57, -54, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: b0fff0}
      - {lathe: [[0.04, 0], [0.041, 0.089]], sides: 3, at: [-0.058, 0.78, 0.118], turn: [23, -62, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: 2fd8d0}
      - {lathe: [[0.041, 0], [0.042, 0.097]], sides: 3, at: [-0.089, 0.864, 0.135], turn: [15, 159, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: 2fd8d0}
      - {lathe: [[0.043, 0], [0.044, 0.106]], sides: 3, at: [-0.08, 0.961, 0.111], turn: [49, 142, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: 2fd8d0}
      - {lathe: [[0.044, 0], [0.045, 0.115]], sides: 3, at: [-0.029, 1.032, 0.046], turn: [84, 140, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: 2fd8d0}
      - {lathe: [[0.045, 0], [0.046, 0.124]], sides: 3, at: [0.046, 1.045, -0.044], turn: [119, 140, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: 2fd8d0}
      - {lathe: [[0.047, 0], [0.048, 0.133]], sides: 3, at: [0.117, 0.984, -0.13], turn: [153, 145, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: 2fd8d0}
      - {lathe: [[0.048, 0], [0.049, 0.142]], sides: 3, at: [0.153, 0.863, -0.181], turn: [171, -72, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: 2fd8d0}
      - {lathe: [[0.05, 0], [0.051, 0.15]], sides: 3, at: [0.131, 0.719, -0.173], turn: [137, -51, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: 10a8b8}
      - {lathe: [[0.051, 0], [0.052, 0.159]], sides: 3, at: [0.049, 0.606, -0.106], turn: [102, -49, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: 10a8b8}
      - {lathe: [[0.052, 0], [0.053, 0.168]], sides: 3, at: [-0.071, 0.571, -0.001], turn: [68, -49, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: 10a8b8}
      - {lathe: [[0.054, 0], [0.055, 0.177]], sides: 3, at: [-0.191, 0.637, 0.105], turn: [33, -51, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: 10a8b8}
      - {lathe: [[0.055, 0], [0.056, 0.186]], sides: 3, at: [-0.268, 0.789, 0.167], turn: [3, 199, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: 10a8b8}
      - {lathe: [[0.057, 0], [0.058, 0.195]], sides: 3, at: [-0.272, 0.98, 0.156], turn: [36, 140, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: 10a8b8}
      - {lathe: [[0.058, 0], [0, 0.204]], sides: 3, at: [-0.196, 1.141, 0.066], turn: [71, 138, 0], glow: true, scale: [1.15, 1.15, 1.15], colour: 10a8b8}
