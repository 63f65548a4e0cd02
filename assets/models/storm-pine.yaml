format: 1
sway: 0.07
shapes:
  # Bent by the gale.
  - {lathe: [[0.17, 0], [0.11, 0.8]], sides: 6, turn: [0, 0, 10], colour: [3a3040, 62505c]}
  - {lathe: [[0.11, 0], [0.05, 1]], sides: 6, at: [-0.13, 0.75, 0], turn: [0, 0, 24], colour: [62505c, 76626c]}
  - {ball: 0.5, at: [-0.3, 1, 0.05], scale: [1.3, 0.36, 1], rough: 0.05, colour: [24484c, 4a7c70]}
  - {ball: 0.42, at: [-0.52, 1.38, -0.05], scale: [1.35, 0.38, 1], rough: 0.05, colour: [2c5456, 588c7a]}
  - {ball: 0.3, at: [-0.72, 1.72, 0.02], scale: [1.4, 0.42, 1], rough: 0.04, colour: [34605e, 6a9e86]}
