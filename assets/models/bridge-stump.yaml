# What is left of a bridge on its bank. It points south, over the water.
format: 1
shapes:
  - {lathe: [[0.07, -0.2], [0.06, 0.34], [0, 0.38]], sides: 5, at: [0.42, 0, 0.42], turn: [12, 0, 0], mirror: true, colour: [6e4a34, a8703c]}
  - {box: [0.9, 0.05, 0.2], at: [0, 0.03, 0.36], colour: c8843c}
  - {box: [0.18, 0.05, 0.55], at: [-0.25, -0.06, 0.68], turn: [25, -12, 0], colour: b87434}
  - {box: [0.18, 0.05, 0.36], at: [0.22, -0.03, 0.6], turn: [20, 18, 0], colour: d89448}
