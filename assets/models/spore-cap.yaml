format: 1
rig: machine
size: 1.55
parts:
  stem:
    shapes:
      - {lathe: [[0.13, 0], [0.165, 0.09], [0.12, 0.22], [0.1, 0.34]], sides: 7, colour: [c9b0d4, faf0f0]}
      - {lathe: [[0.053, 0], [0.037, 0.158]], sides: 5, at: [0.3, 0, 0.12], turn: [8, 0, -14], colour: [c9b0d4, f0e2ee]}
      - {lathe: [[0.032, 0.126], [0.121, 0.137], [0.089, 0.221], [0, 0.252]], sides: 6, at: [0.3, 0, 0.12], turn: [8, 0, -14], colour: [8a40d0, d08ff7]}
      - {lathe: [[0.04, 0], [0.028, 0.12]], sides: 5, at: [-0.17, 0, 0.28], turn: [16, 0, 10], colour: [c9b0d4, f0e2ee]}
      - {lathe: [[0.024, 0.096], [0.092, 0.104], [0.068, 0.168], [0, 0.192]], sides: 6, at: [-0.17, 0, 0.28], turn: [16, 0, 10], colour: [8a40d0, d08ff7]}
  cap:
    kick: [0, 0.14, 0]
    pivot: [0, 0.3, 0]
    shapes:
      - {lathe: [[0.09, 0.31], [0.27, 0.29], [0.32, 0.35], [0.29, 0.46], [0.18, 0.55], [0, 0.58]], sides: 9, colour: [4f9a3a, c8f060]}
      # Green, to stand out of its own gas, with violet vents.
      - {lathe: [[0.1, 0.54], [0.065, 0.61], [0.09, 0.66], [0.06, 0.66]], sides: 6, colour: [a862e8, e6b8fa]}
      - {lathe: [[0.065, 0.655], [0, 0.655]], sides: 6, glow: true, colour: 8a40d0}
      - {lathe: [[0.07, -0.02], [0.045, 0.05], [0.06, 0.09]], sides: 5, at: [0, 0.49, 0.2], turn: [40, 0, 0], ring: 3, colour: [a862e8, e6b8fa]}
      - {lathe: [[0.06, 0.09], [0, 0.09]], sides: 5, at: [0, 0.49, 0.2], turn: [40, 0, 0], ring: 3, glow: true, colour: 8a40d0}
      - {lathe: [[0.062, -0.008], [0, 0.018]], sides: 6, at: [0.228, 0.48, 0.132], turn: [46, 60, 0], ring: 3, colour: f2dcff}
      - {ball: 0.06, at: [0.01, 0.72, 0], detail: 0, glow: true, colour: [b56fee, f0d0ff]}
      - {ball: 0.04, at: [-0.06, 0.8, 0.04], detail: 0, glow: true, colour: [c88af4, f0d0ff]}
      - {ball: 0.042, at: [0, 0.62, 0.29], detail: 0, ring: 3, glow: true, colour: [b56fee, f0d0ff]}
