format: 1
turns: true
sway: 0.02
shapes:
  - {lathe: [[0.3, 0], [0.19, 0.25], [0.17, 0.8]], sides: 6, rough: 0.02, colour: [3a3040, 6e6070]}
  # Lightning has split it: one half is bare, and the other still in leaf.
  - {lathe: [[0.12, 0], [0.08, 0.6], [0, 1.25]], sides: 5, at: [0.05, 0.7, 0], turn: [0, 0, -22], rough: 0.02, colour: [6e6070, c8c0cc]}
  - {lathe: [[0.05, 0], [0, 0.5]], sides: 4, at: [0.27, 1.2, 0], turn: [20, 0, -65], colour: [8a7e8e, c8c0cc]}
  - {lathe: [[0.13, 0], [0.07, 0.8]], sides: 5, at: [-0.05, 0.7, 0], turn: [0, 0, 22], colour: [56485a, 6e6070]}
  - {ball: 0.45, at: [-0.38, 1.6, 0], scale: [1, 0.8, 1.1], rough: 0.06, colour: [2c5060, 5c8c94]}
  - {ball: 0.3, at: [-0.55, 1.25, 0.22], rough: 0.05, colour: [284858, 4e7c88]}
