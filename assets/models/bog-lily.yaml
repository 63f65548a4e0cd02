format: 1
shapes:
  - {lathe: [[0.14, 0.008], [0, 0.014]], sides: 7, colour: [4f9468, 86b866]}
  - {lathe: [[0.022, 0], [0, 0.075]], sides: 3, at: [0.02, 0.015, 0], turn: [45, 0, 0], ring: 5, colour: [ffe9c4, ffffff]}
  - {lathe: [[0.07, 0.006], [0, 0.01]], sides: 5, at: [0.2, 0, 0.08], colour: 6fa862}
