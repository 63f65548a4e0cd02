# Two lobes that lean apart make a heart.
format: 1
shapes:
  - {lathe: [[0, -0.33], [0.09, -0.23], [0.165, -0.08], [0.19, 0.06], [0.165, 0.17], [0.09, 0.245], [0, 0.265]], sides: 9, at: [0.105, 0.32, 0], turn: [0, 0, -19], scale: [1, 1, 1.08], mirror: true, colour: [ff8090, ffe0b8]}
  - {lathe: [[0, 0], [0.06, 0.07], [0, 0.17]], sides: 4, at: [0, 0.48, 0], turn: [25, 0, 0], scale: [1, 1, 0.6], colour: [a8e060, e4ffa0]}
