# The hearth with five of its six bowls alight.
format: 1
rig: machine
light: 2.7
parts:
  ring:
    shapes:
      - {lathe: [[1.48, 0], [1.46, 0.12], [1.42, 0.14], [0, 0.14]], sides: 12, colour: [b3a698, d9ccb8]}
      - {lathe: [[0.92, 0.14], [0.9, 0.28], [0, 0.28]], sides: 12, colour: [d8ccb8, fffaf0]}
      - {lathe: [[0.62, 0.28], [0.55, 0.58], [0, 0.62]], sides: 8, glow: true, colour: [a8301f, ff7a2b]}
      - {lathe: [[1.02, 0.145], [0.94, 0.147]], sides: 12, colour: [d8a024, f8e060]}
      - {box: [0.52, 0.4, 0.2], bevel: 0, at: [0, 0.47, 0.66], turn: [12, 0, 0], colour: [d8ccb8, fffaf0]}
      - {box: [0.6, 0.07, 0.27], bevel: 0, at: [0, 0.69, 0.7], colour: [d8a024, f8e060]}
      - {box: [0.12, 0.12, 0.04], bevel: 0, at: [0, 0.48, 0.765], turn: [12, 0, 45], glow: true, colour: ffb638}
      - {box: [0.52, 0.4, 0.2], bevel: 0, at: [0.467, 0.47, 0.467], turn: [12, 45, 0], colour: [d8ccb8, fffaf0]}
      - {box: [0.6, 0.07, 0.27], bevel: 0, at: [0.495, 0.69, 0.495], turn: [0, 45, 0], colour: [d8a024, f8e060]}
      - {box: [0.12, 0.12, 0.04], bevel: 0, at: [0.541, 0.48, 0.541], turn: [12, 45, 45], glow: true, colour: ffb638}
      - {box: [0.52, 0.4, 0.2], bevel: 0, at: [0.66, 0.47, 0], turn: [12, 90, 0], colour: [d8ccb8, fffaf0]}
      - {box: [0.6, 0.07, 0.27], bevel: 0, at: [0.7, 0.69, 0], turn: [0, 90, 0], colour: [d8a024, f8e060]}
      - {box: [0.12, 0.12, 0.04], bevel: 0, at: [0.765, 0.48, 0], turn: [12, 90, 45], glow: true, colour: ffb638}
      - {box: [0.52, 0.4, 0.2], bevel: 0, at: [0.467, 0.47, -0.467], turn: [12, 135, 0], colour: [d8ccb8, fffaf0]}
      - {box: [0.6, 0.07, 0.27], bevel: 0, at: [0.495, 0.69, -0.495], turn: [0, 135, 0], colour: [d8a024, f8e060]}
      - {box: [0.12, 0.12, 0.04], bevel: 0, at: [0.541, 0.48, -0.541], turn: [12, 135, 45], glow: true, colour: ffb638}
      - {box: [0.52, 0.4, 0.2], bevel: 0, at: [0, 0.47, -0.66], turn: [12, 180, 0], colour: [d8ccb8, fffaf0]}
      - {box: [0.6, 0.07, 0.27], bevel: 0, at: [0, 0.69, -0.7], turn: [0, 180, 0], colour: [d8a024, f8e060]}
      - {box: [0.12, 0.12, 0.04], bevel: 0, at: [0, 0.48, -0.765], turn: [12, 180, 45], glow: true, colour: ffb638}
      - {box: [0.52, 0.4, 0.2], bevel: 0, at: [-0.467, 0.47, -0.467], turn: [12, 225, 0], colour: [d8ccb8, fffaf0]}
      - {box: [0.6, 0.07, 0.27], bevel: 0, at: [-0.495, 0.69, -0.495], turn: [0, 225, 0], colour: [d8a024, f8e060]}
      - {box: [0.12, 0.12, 0.04], bevel: 0, at: [-0.541, 0.48, -0.541], turn: [12, 225, 45], glow: true, colour: ffb638}
      - {box: [0.52, 0.4, 0.2], bevel: 0, at: [-0.66, 0.47, 0], turn: [12, 270, 0], colour: [d8ccb8, fffaf0]}
      - {box: [0.6, 0.07, 0.27], bevel: 0, at: [-0.7, 0.69, 0], turn: [0, 270, 0], colour: [d8a024, f8e060]}
      - {box: [0.12, 0.12, 0.04], bevel: 0, at: [-0.765, 0.48, 0], turn: [12, 270, 45], glow: true, colour: ffb638}
      - {box: [0.52, 0.4, 0.2], bevel: 0, at: [-0.467, 0.47, 0.467], turn: [12, 315, 0], colour: [d8ccb8, fffaf0]}
      - {box: [0.6, 0.07, 0.27], bevel: 0, at: [-0.495, 0.69, 0.495], turn: [0, 315, 0], colour: [d8a024, f8e060]}
      - {box: [0.12, 0.12, 0.04], bevel: 0, at: [-0.541, 0.48, 0.541], turn: [12, 315, 45], glow: true, colour: ffb638}
      - {lathe: [[0.17, 0.14], [0.11, 0.26], [0.1, 0.62]], sides: 5, at: [0.316, 0, 1.178], colour: [d8ccb8, fffaf0]}
      - {lathe: [[0.08, 0], [0.19, 0.09], [0.21, 0.16], [0.16, 0.16], [0, 0.08]], sides: 6, at: [0.316, 0.61, 1.178], colour: [d8a024, f8e060]}
      - {lathe: [[0.17, 0.14], [0.11, 0.26], [0.1, 0.62]], sides: 5, at: [1.178, 0, 0.316], colour: [d8ccb8, fffaf0]}
      - {lathe: [[0.08, 0], [0.19, 0.09], [0.21, 0.16], [0.16, 0.16], [0, 0.08]], sides: 6, at: [1.178, 0.61, 0.316], colour: [d8a024, f8e060]}
      - {lathe: [[0.08, 0], [0.125, 0.1], [0, 0.38]], sides: 5, at: [1.178, 0.7, 0.316], glow: true, colour: [ff6a2b, ffe9a0]}
      - {lathe: [[0.17, 0.14], [0.11, 0.26], [0.1, 0.62]], sides: 5, at: [0.863, 0, -0.863], colour: [d8ccb8, fffaf0]}
      - {lathe: [[0.08, 0], [0.19, 0.09], [0.21, 0.16], [0.16, 0.16], [0, 0.08]], sides: 6, at: [0.863, 0.61, -0.863], colour: [d8a024, f8e060]}
      - {lathe: [[0.08, 0], [0.125, 0.1], [0, 0.38]], sides: 5, at: [0.863, 0.7, -0.863], glow: true, colour: [ff6a2b, ffe9a0]}
      - {lathe: [[0.17, 0.14], [0.11, 0.26], [0.1, 0.62]], sides: 5, at: [-0.316, 0, -1.178], colour: [d8ccb8, fffaf0]}
      - {lathe: [[0.08, 0], [0.19, 0.09], [0.21, 0.16], [0.16, 0.16], [0, 0.08]], sides: 6, at: [-0.316, 0.61, -1.178], colour: [d8a024, f8e060]}
      - {lathe: [[0.08, 0], [0.125, 0.1], [0, 0.38]], sides: 5, at: [-0.316, 0.7, -1.178], glow: true, colour: [ff6a2b, ffe9a0]}
      - {lathe: [[0.17, 0.14], [0.11, 0.26], [0.1, 0.62]], sides: 5, at: [-1.178, 0, -0.316], colour: [d8ccb8, fffaf0]}
      - {lathe: [[0.08, 0], [0.19, 0.09], [0.21, 0.16], [0.16, 0.16], [0, 0.08]], sides: 6, at: [-1.178, 0.61, -0.316], colour: [d8a024, f8e060]}
      - {lathe: [[0.08, 0], [0.125, 0.1], [0, 0.38]], sides: 5, at: [-1.178, 0.7, -0.316], glow: true, colour: [ff6a2b, ffe9a0]}
      - {lathe: [[0.17, 0.14], [0.11, 0.26], [0.1, 0.62]], sides: 5, at: [-0.863, 0, 0.863], colour: [d8ccb8, fffaf0]}
      - {lathe: [[0.08, 0], [0.19, 0.09], [0.21, 0.16], [0.16, 0.16], [0, 0.08]], sides: 6, at: [-0.863, 0.61, 0.863], colour: [d8a024, f8e060]}
      - {lathe: [[0.08, 0], [0.125, 0.1], [0, 0.38]], sides: 5, at: [-0.863, 0.7, 0.863], glow: true, colour: [ff6a2b, ffe9a0]}
  blaze:
    spin: [0, 0.15, 0]
    pivot: [0, 0, 0]
    shapes:
      - {lathe: [[0.297, 0], [0.54, 0.468], [0.335, 1.073], [0, 1.95]], sides: 6, at: [0, 0.56, 0], rough: 0.054, scale: [0.85, 0.85, 0.85], glow: true, colour: [ff7a1e, ffe870]}
      - {lathe: [[0.162, 0], [0.297, 0.332], [0, 1.014]], sides: 4, at: [0.115, 0.56, 0.315], turn: [13, 20, 0], scale: [0.85, 0.85, 0.85], glow: true, colour: [f2482b, ffb638]}
      - {lathe: [[0.162, 0], [0.297, 0.332], [0, 1.287]], sides: 4, at: [0.33, 0.56, 0.058], turn: [13, 80, 0], scale: [0.85, 0.85, 0.85], glow: true, colour: [f2482b, ffb638]}
      - {lathe: [[0.162, 0], [0.297, 0.332], [0, 1.014]], sides: 4, at: [0.215, 0.56, -0.256], turn: [13, 140, 0], scale: [0.85, 0.85, 0.85], glow: true, colour: [f2482b, ffb638]}
      - {lathe: [[0.162, 0], [0.297, 0.332], [0, 1.287]], sides: 4, at: [-0.115, 0.56, -0.315], turn: [13, 200, 0], scale: [0.85, 0.85, 0.85], glow: true, colour: [f2482b, ffb638]}
      - {lathe: [[0.162, 0], [0.297, 0.332], [0, 1.014]], sides: 4, at: [-0.33, 0.56, -0.058], turn: [13, 260, 0], scale: [0.85, 0.85, 0.85], glow: true, colour: [f2482b, ffb638]}
      - {lathe: [[0.162, 0], [0.297, 0.332], [0, 1.287]], sides: 4, at: [-0.215, 0.56, 0.256], turn: [13, 320, 0], scale: [0.85, 0.85, 0.85], glow: true, colour: [f2482b, ffb638]}
  sparks:
    spin: [0, -0.25, 0]
    pivot: [0, 0, 0]
    shapes:
      - {lathe: [[0, -0.06], [0.035, 0], [0, 0.08]], sides: 3, at: [0, 1.828, 0.54], glow: true, colour: ffd66e}
      - {lathe: [[0, -0.06], [0.035, 0], [0, 0.08]], sides: 3, at: [0.312, 2.003, -0.372], glow: true, colour: ffd66e}
      - {lathe: [[0, -0.06], [0.035, 0], [0, 0.08]], sides: 3, at: [-0.425, 2.179, 0.075], glow: true, colour: ffd66e}
      - {lathe: [[0, -0.06], [0.035, 0], [0, 0.08]], sides: 3, at: [0.327, 2.354, 0.189], glow: true, colour: ffd66e}
