format: 1
rig: machine
flames: [{at: [0, 0.66, 0], size: 0.8}, {at: [0.1, 0.64, 0.06], size: 0.42}, {at: [-0.09, 0.64, 0.07], size: 0.38}]
parts:
  base:
    shapes:
      - {box: [0.48, 0.1, 0.48], at: [0, 0.05, 0], bevel: 0.03, colour: [b3a698, dfd2bc]}
      - {box: [0.31, 0.34, 0.31], at: [0, 0.25, 0], bevel: 0.035, colour: [c9bba6, f5ead4]}
      - {lathe: [[0.105, 0], [0, 0.004]], sides: 4, at: [0, 0.235, 0.156], turn: [90, 0, 0], ring: 4, colour: 1f2c40}
      - {lathe: [[0.11, 0.41], [0.23, 0.5], [0.26, 0.6]], sides: 8, colour: [1c6874, 2f9c9c]}
      - {lathe: [[0.25, 0.585], [0.285, 0.6], [0.28, 0.65], [0.225, 0.65], [0.21, 0.6]], sides: 8, colour: [c07f32, f0bc5e]}
      - {lathe: [[0.22, 0.61], [0, 0.61]], sides: 8, colour: 2e2430}
      - {lathe: [[0.045, 0], [0, 0.13]], sides: 4, at: [0, 0.63, 0.25], turn: [16, 0, 0], ring: 4, colour: [c07f32, f0bc5e]}
      - {ball: 0.07, at: [0.11, 0.63, 0.11], detail: 0, rough: 0.012, ring: 4, colour: [241e2c, 4e4458]}
      - {lathe: [[0.045, 0], [0.04, 0.196], [0, 0.196]], sides: 5, at: [0.17, 0.62, 0], turn: [56, -81, 0], ring: 3, colour: [6b4130, b5763f]}
  lit:
    lamp: true
    shapes:
      - {lathe: [[0.08, 0], [0, 0.03]], sides: 4, at: [0, 0.235, 0.16], turn: [90, 0, 0], ring: 4, glow: true, colour: 7af0d9}
