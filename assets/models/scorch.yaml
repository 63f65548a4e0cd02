format: 1
turns: true
shadow: false
stain: 0.74
shapes:
  - {lathe: [[0.028, 0], [0, 0.1]], sides: 3, scatter: {count: 7, spread: 0.36, lean: 30}, colour: [2b2228, 574a4e]}
