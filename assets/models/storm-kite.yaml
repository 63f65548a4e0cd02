# A kite on a mooring stone, flown for lightning.
format: 1
sway: 0.06
shapes:
  - {lathe: [[0.28, 0], [0.22, 0.25], [0.08, 0.3], [0.08, 0.5], [0, 0.52]], sides: 6, colour: [a8a4b8, f0e6d8]}
  - {lathe: [[0.014, 0], [0.014, 1.9]], sides: 3, at: [0, 0.45, 0], turn: [16, 135, 0], colour: fff6e0}
  - {lathe: [[0, -0.55], [0.38, 0.08], [0, 0.38]], sides: 4, at: [0.42, 2.45, -0.42], scale: [1, 1, 0.15], turn: [0, 45, -22], colour: [e8503c, ffcf4a]}
  - {box: [0.2, 0.07, 0.02], bevel: 0, at: [0.13, 1.1, -0.13], turn: [0, 45, -20], colour: 3ab8b0}
  - {box: [0.2, 0.07, 0.02], bevel: 0, at: [0.19, 1.4, -0.19], turn: [0, 45, -20], colour: ffcf4a}
  - {box: [0.2, 0.07, 0.02], bevel: 0, at: [0.25, 1.7, -0.25], turn: [0, 45, -20], colour: f0533f}
