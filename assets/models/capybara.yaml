# It soaks up to the chin, with an orange on its head.
format: 1
shapes:
  - {ball: 0.32, at: [0, 0.08, -0.14], scale: [0.9, 0.8, 1.25], colour: [8a5a3c, c08c5c]}
  - {box: [0.3, 0.28, 0.42], bevel: 0.07, at: [0, 0.32, 0.2], colour: [8a5a3c, c08c5c]}
  - {box: [0.24, 0.19, 0.08], bevel: 0.03, at: [0, 0.32, 0.41], colour: 5c3c30}
  - {ball: 0.055, detail: 0, at: [0.13, 0.48, 0.04], mirror: true, colour: 5c3c30}
  - {box: [0.02, 0.02, 0.08], bevel: 0, at: [0.15, 0.38, 0.22], mirror: true, colour: "201820"}
  - {ball: 0.09, at: [0, 0.53, 0.18], colour: [f88820, ffc040]}
  - {ball: 0.035, detail: 0, at: [0.02, 0.63, 0.18], colour: 4a9a50}
