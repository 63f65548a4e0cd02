format: 1
shapes:
  - {lathe: [[0.12, 0], [0.205, 0.13], [0.215, 0.27], [0.16, 0.39], [0.19, 0.45]], sides: 10, colour: [24479c, 4a86e0]}
  - {lathe: [[0.185, 0.44], [0.215, 0.46], [0.21, 0.5], [0.175, 0.5], [0.165, 0.46]], sides: 10, colour: [d5e4f5, ffffff]}
  - {lathe: [[0.175, 0.48], [0, 0.48]], sides: 10, glow: true, colour: 4fd0ee}
  - {lathe: [[0.105, 0.484], [0.08, 0.484]], sides: 10, glow: true, colour: d9fbff}
  - {lathe: [[0.213, 0.17], [0.218, 0.215]], sides: 10, colour: eaf4ff}
  # A drop on each side, for when the mouth is hidden.
  - {lathe: [[0, -0.04], [0.04, -0.01], [0, 0.075]], sides: 4, at: [0, 0.275, 0.205], turn: [-14, 0, 0], scale: [1, 1, 0.6], ring: 5, colour: [9fe6fa, ffffff]}
