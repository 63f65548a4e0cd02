format: 1
turns: true
light: 1.1
shadow: false
shapes:
  - {lathe: [[0.3, 0.01], [0, 0.03]], sides: 8, colour: [4f9468, 86b866]}
  - {lathe: [[0.03, 0], [0.085, 0.13], [0, 0.28]], sides: 4, at: [0, 0.03, 0.05], turn: [55, 0, 0], ring: 6, colour: [f2808f, ffe6e0]}
  - {lathe: [[0.06, 0.06], [0.11, 0.18], [0, 0.38]], sides: 6, glow: true, colour: [ffa838, fff0b0]}
