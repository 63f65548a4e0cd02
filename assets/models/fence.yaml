format: 1
rig: fence
parts:
  post:
    shapes:
      - {box: [0.14, 0.62, 0.14], at: [0, 0.3, 0], bevel: 0.035, colour: [8a6a55, d9c2a0]}
  rail:
    shapes:
      - {box: [0.055, 0.085, 0.52], at: [0, 0.45, 0.25], bevel: 0.012, colour: e3cfae}
      - {box: [0.055, 0.085, 0.52], at: [0, 0.23, 0.25], bevel: 0.012, colour: cfb794}
