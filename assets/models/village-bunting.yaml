# Spans a path two tiles wide: its own tile, and the next along its x.
format: 1
sway: 0.012
shapes:
  - {lathe: [[0.11, 0], [0.08, 0.14], [0, 0.16]], sides: 5, at: [-0.62, 0, 0], colour: [c4b7a6, efe3cf]}
  - {lathe: [[0.035, 0.1], [0.026, 2]], sides: 5, at: [-0.62, 0, 0], colour: [1c6874, 2f9c9c]}
  - {lathe: [[0, 0], [0.06, 0.06], [0, 0.15]], sides: 4, at: [-0.62, 1.98, 0], colour: [d8a024, f8e060]}
  - {lathe: [[0.11, 0], [0.08, 0.14], [0, 0.16]], sides: 5, at: [1.62, 0, 0], colour: [c4b7a6, efe3cf]}
  - {lathe: [[0.035, 0.1], [0.026, 2]], sides: 5, at: [1.62, 0, 0], colour: [1c6874, 2f9c9c]}
  - {lathe: [[0, 0], [0.06, 0.06], [0, 0.15]], sides: 4, at: [1.62, 1.98, 0], colour: [d8a024, f8e060]}
  - {box: [0.35, 0.02, 0.02], bevel: 0, at: [-0.46, 1.89, 0], turn: [0, 0, -23], colour: fff6e0}
  - {lathe: [[0, -0.36], [0.145, 0], [0, 0.005]], sides: 4, at: [-0.46, 1.89, 0], turn: [0, 0, -23], scale: [1, 1, 0.15], colour: f0533f}
  - {box: [0.35, 0.02, 0.02], bevel: 0, at: [-0.14, 1.78, 0], turn: [0, 0, -16], colour: fff6e0}
  - {lathe: [[0, -0.36], [0.145, 0], [0, 0.005]], sides: 4, at: [-0.14, 1.78, 0], turn: [0, 0, -16], scale: [1, 1, 0.15], colour: ffcf4a}
  - {box: [0.35, 0.02, 0.02], bevel: 0, at: [0.18, 1.71, 0], turn: [0, 0, -8], colour: fff6e0}
  - {lathe: [[0, -0.36], [0.145, 0], [0, 0.005]], sides: 4, at: [0.18, 1.71, 0], turn: [0, 0, -8], scale: [1, 1, 0.15], colour: 3ab8b0}
  - {box: [0.35, 0.02, 0.02], bevel: 0, at: [0.50, 1.69, 0], turn: [0, 0, 0], colour: fff6e0}
  - {lathe: [[0, -0.36], [0.145, 0], [0, 0.005]], sides: 4, at: [0.50, 1.69, 0], turn: [0, 0, 0], scale: [1, 1, 0.15], colour: fff6e0}
  - {box: [0.35, 0.02, 0.02], bevel: 0, at: [0.82, 1.71, 0], turn: [0, 0, 8], colour: fff6e0}
  - {lathe: [[0, -0.36], [0.145, 0], [0, 0.005]], sides: 4, at: [0.82, 1.71, 0], turn: [0, 0, 8], scale: [1, 1, 0.15], colour: f0533f}
  - {box: [0.35, 0.02, 0.02], bevel: 0, at: [1.14, 1.78, 0], turn: [0, 0, 16], colour: fff6e0}
  - {lathe: [[0, -0.36], [0.145, 0], [0, 0.005]], sides: 4, at: [1.14, 1.78, 0], turn: [0, 0, 16], scale: [1, 1, 0.15], colour: ffcf4a}
  - {box: [0.35, 0.02, 0.02], bevel: 0, at: [1.46, 1.89, 0], turn: [0, 0, 23], colour: fff6e0}
  - {lathe: [[0, -0.36], [0.145, 0], [0, 0.005]], sides: 4, at: [1.46, 1.89, 0], turn: [0, 0, 23], scale: [1, 1, 0.15], colour: 3ab8b0}
