# Stone and iron, because it does not burn.
format: 1
rig: fence
parts:
  post:
    shapes:
      - {box: [0.2, 0.5, 0.2], at: [0, 0.24, 0], bevel: 0.025, colour: [8f8a98, c9c4c8]}
      - {lathe: [[0.16, 0.48], [0.18, 0.54], [0, 0.66]], sides: 4, turn: [0, 45, 0], colour: [b3aeb6, e6e2e0]}
  rail:
    shapes:
      - {box: [0.13, 0.13, 0.52], at: [0, 0.05, 0.25], bevel: 0, colour: [8f8a98, bdb8be]}
      - {box: [0.035, 0.035, 0.52], at: [0, 0.41, 0.25], bevel: 0, colour: 3a4058}
      - {lathe: [[0.02, 0.1], [0.02, 0.48], [0.042, 0.5], [0, 0.6]], sides: 4, at: [0, 0, 0.22], colour: [2b3044, 566080]}
      - {lathe: [[0.02, 0.1], [0.02, 0.48], [0.042, 0.5], [0, 0.6]], sides: 4, at: [0, 0, 0.407], colour: [2b3044, 566080]}
