format: 1
shapes:
  - {lathe: [[0.048, 0.024], [0, 0.032]], sides: 4, scale: [1, 1, 0.7], scatter: {count: 3, spread: 0.12, lean: 8}, colour: ffffff}
