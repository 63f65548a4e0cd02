# It glows, and wears a halo that the plain apple lacks.
format: 1
light: 0.7
shapes:
  - {lathe: [[0, -0.221], [0.097, -0.248], [0.194, -0.156], [0.251, -0.009], [0.238, 0.11], [0.167, 0.193], [0.079, 0.202], [0, 0.147]], sides: 10, at: [0, 0.31, 0], glow: true, colour: [f8a010, fff488]}
  - {lathe: [[0.02, 0], [0.03, 0.13], [0, 0.13]], sides: 4, at: [0, 0.46, 0], turn: [0, 0, 10], colour: c88018}
  - {lathe: [[0, 0], [0.075, 0.077], [0.064, 0.154], [0, 0.22]], sides: 4, at: [0, 0.5, 0], turn: [0, 45, -58], scale: [1, 1, 0.45], glow: true, colour: [fff0b0, ffffff]}
  - {lathe: [[0.29, -0.022], [0.335, 0], [0.29, 0.022], [0.29, -0.022]], sides: 12, at: [0, 0.31, 0], turn: [0, 45, 20], glow: true, colour: [fff8d8, ffffff]}
