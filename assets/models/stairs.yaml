format: 1
shadow: false
shapes:
  - {box: [0.98, 0.5, 0.99], at: [0, -0.05, 0], bevel: 0.025, colour: [b8aa9c, e3d7c2]}
  - {box: [0.98, 0.2, 0.75], at: [0, 0.3, 0.125], bevel: 0.025, colour: [b8aa9c, e8dcc7]}
  - {box: [0.98, 0.2, 0.5], at: [0, 0.5, 0.25], bevel: 0.025, colour: [b8aa9c, e3d7c2]}
  - {box: [0.98, 0.2, 0.25], at: [0, 0.7, 0.375], bevel: 0.025, colour: [b8aa9c, e8dcc7]}
