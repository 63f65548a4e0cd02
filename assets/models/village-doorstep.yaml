# Lies on the footing before a door, and faces as the house does.
format: 1
shapes:
  - {box: [0.56, 0.12, 0.5], bevel: 0.03, at: [0, 0.06, 0], colour: [b3a698, e3d7c2]}
  - {lathe: [[0.11, 0], [0.15, 0.2], [0, 0.2]], sides: 6, at: [0.42, 0, 0.26], mirror: true, colour: [c4b7a6, efe3cf]}
  - {ball: 0.16, detail: 0, at: [0.42, 0.3, 0.26], mirror: true, colour: [3a8550, 7cc05a]}
