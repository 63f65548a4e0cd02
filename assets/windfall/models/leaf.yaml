# Pale mint against the grass, and thick enough to be seen edge on.
format: 1
shapes:
  - {lathe: [[0, -0.22], [0.15, -0.185], [0.235, -0.07], [0.22, 0.06], [0.12, 0.2], [0, 0.33]], sides: 8, at: [0, 0.31, 0], scale: [1.15, 1, 0.42], colour: [b0ffc8, f4ffe0]}
  - {lathe: [[0, -0.33], [0.028, -0.32], [0.024, -0.19]], sides: 4, at: [0, 0.31, 0], colour: 38b880}
  - {lathe: [[0.022, -0.2], [0.022, -0.07], [0.02, 0.06], [0, 0.27]], sides: 4, at: [0, 0.31, 0], scale: [1, 1, 5.382], colour: 48c888}
  - {lathe: [[0.017, 0], [0.014, 0.127], [0, 0.23]], sides: 4, at: [0, 0.18, 0], turn: [0, 0, -52], scale: [1, 1, 6.552], mirror: true, colour: 48c888}
  - {lathe: [[0.015, 0], [0.012, 0.105], [0, 0.19]], sides: 4, at: [0, 0.31, 0], turn: [0, 0, -45], scale: [1, 1, 7.371], mirror: true, colour: 48c888}
