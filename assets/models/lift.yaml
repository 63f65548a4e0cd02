format: 1
rig: machine
shadow: false
parts:
  deck:
    shapes:
      - {box: [0.96, 0.11, 0.96], at: [0, -0.055, 0], bevel: 0.025, colour: [d9ccb8, f5ead4]}
      - {box: [0.92, 0.1, 0.92], at: [0, -0.15, 0], bevel: 0, colour: [1c6874, 2f9c9c]}
      - {box: [0.17, 0.2, 0.17], at: [0.399, -0.097, 0.399], ring: 4, colour: [c07f32, f0bc5e]}
      - {lathe: [[0.43, 0.002], [0, 0.002]], sides: 8, turn: [0, 22, 0], colour: e8b055}
      - {lathe: [[0.39, 0.004], [0, 0.004]], sides: 8, turn: [0, 22, 0], colour: 2a9094}
      # Turned so that the arrows point up and down the screen.
      - {lathe: [[0.19, 0], [0, 0]], sides: 3, at: [0.105, 0.006, 0.105], turn: [0, 45, 0], scale: [1.35, 1, 1], ring: 2, colour: 1f2c40}
  shaft:
    repeat: 0.8
    shapes:
      - {box: [0.76, 0.8, 0.76], at: [0, -0.6, 0], bevel: 0.03, colour: cfc3b0}
      - {box: [0.26, 0.8, 0.78], at: [0, -0.6, 0], bevel: 0, colour: 1c6874}
      - {box: [0.78, 0.8, 0.26], at: [0, -0.6, 0], bevel: 0, colour: 1c6874}
      - {box: [0.18, 0.09, 0.82], at: [0, -0.3, 0], bevel: 0, colour: [c07f32, f0bc5e]}
      - {box: [0.82, 0.09, 0.18], at: [0, -0.3, 0], bevel: 0, colour: [c07f32, f0bc5e]}
      - {box: [0.18, 0.09, 0.82], at: [0, -0.5, 0], bevel: 0, colour: [c07f32, f0bc5e]}
      - {box: [0.82, 0.09, 0.18], at: [0, -0.5, 0], bevel: 0, colour: [c07f32, f0bc5e]}
      - {box: [0.18, 0.09, 0.82], at: [0, -0.7, 0], bevel: 0, colour: [c07f32, f0bc5e]}
      - {box: [0.82, 0.09, 0.18], at: [0, -0.7, 0], bevel: 0, colour: [c07f32, f0bc5e]}
      - {box: [0.18, 0.09, 0.82], at: [0, -0.9, 0], bevel: 0, colour: [c07f32, f0bc5e]}
      - {box: [0.82, 0.09, 0.18], at: [0, -0.9, 0], bevel: 0, colour: [c07f32, f0bc5e]}
  lit:
    lamp: true
    shapes:
      - {lathe: [[0.15, 0], [0, 0]], sides: 3, at: [0.105, 0.009, 0.105], turn: [0, 45, 0], scale: [1.35, 1, 1], ring: 2, glow: true, colour: 7af0d9}
