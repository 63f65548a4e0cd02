format: 1
turns: true
shapes:
  - {lathe: [[0.44, 0], [0.5, 0.3], [0.42, 0.58]], sides: 9, rough: 0.02, colour: [b8862e, e6bc52]}
  - {lathe: [[0.5, 0.52], [0.32, 0.85], [0.08, 1.05], [0, 1.06]], sides: 9, rough: 0.025, colour: [dcae46, fbe58a]}
  - {lathe: [[0.03, 1], [0.02, 1.3]], sides: 4, colour: 7a4a3c}
