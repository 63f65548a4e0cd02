format: 1
rig: fence
flames: [{at: [0, 0.4, 0], size: 0.8}, {at: [0.16, 0.2, 0.16], size: 0.5}]
parts:
  post:
    shapes:
      - {box: [0.14, 0.62, 0.14], at: [0, 0.3, 0], bevel: 0.035, colour: [6b4130, c98644]}
  rail:
    shapes:
      - {box: [0.05, 0.11, 0.52], at: [0, 0.45, 0.25], turn: [3, 0, 0], bevel: 0.012, colour: [a96a36, e6aa62]}
      - {box: [0.05, 0.11, 0.52], at: [0, 0.22, 0.25], turn: [-3, 0, 0], bevel: 0.012, colour: [9c6032, d4924e]}
