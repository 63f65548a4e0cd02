# A curl of warmth, too thin to be taken for steam.
format: 1
sway: 0.08
turns: true
shadow: false
opacity: 0.4
shapes:
  - {ball: 0.12, at: [0, 0.12, 0], scale: [1, 0.7, 1], glow: true, colour: ffffff}
  - {ball: 0.17, at: [0.12, 0.32, 0.05], scale: [1, 0.7, 1], glow: true, colour: ffffff}
  - {ball: 0.22, at: [-0.02, 0.58, 0.08], scale: [1, 0.7, 1], glow: true, colour: ffffff}
  - {ball: 0.14, at: [-0.16, 0.84, 0], scale: [1, 0.7, 1], glow: true, colour: ffffff}
  - {ball: 0.08, at: [-0.04, 1.04, 0], scale: [1, 0.7, 1], glow: true, colour: ffffff}
