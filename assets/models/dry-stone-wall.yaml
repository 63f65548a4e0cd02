format: 1
rig: fence
parts:
  post:
    shapes:
      - {box: [0.36, 0.3, 0.36], bevel: 0.04, at: [0, 0.15, 0], rough: 0.015, colour: [9a9088, c4bab0]}
      - {box: [0.3, 0.24, 0.3], bevel: 0.05, at: [0, 0.42, 0], rough: 0.02, colour: [b4aaa0, e6dccb]}
  rail:
    shapes:
      - {box: [0.28, 0.24, 0.36], bevel: 0.04, at: [0, 0.12, 0.33], rough: 0.015, colour: [a89e94, cfc3b0]}
      - {box: [0.22, 0.2, 0.36], bevel: 0.04, at: [0, 0.34, 0.33], rough: 0.02, colour: [b4aaa0, dcd3c6]}
