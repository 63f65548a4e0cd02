format: 1
turns: true
shadow: false
shapes:
  - {box: [0.17, 0.1, 0.13], at: [0, 0.02, 0], scatter: {count: 7, spread: 0.42, lean: 25}, colour: [7d7494, a9a0b8]}
