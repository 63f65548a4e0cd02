format: 1
turns: true
sway: 0.022
shapes:
  - {lathe: [[0.22, 0], [0.12, 0.16], [0.09, 0.6], [0.11, 1.3]], sides: 5, rough: 0.025, colour: [45343c, 7d6252]}
  - {lathe: [[0.055, 0], [0.035, 0.6]], sides: 4, at: [0, 0.75, 0.03], turn: [38, 0, 0], ring: 3, colour: 6e5548}
  - {ball: 0.48, at: [0, 1.62, 0], scale: [1, 0.8, 1], rough: 0.04, colour: [b07a3c, e3b65a]}
  - {ball: 0.35, at: [0, 1.34, 0.28], scale: [1, 0.72, 1], rough: 0.035, ring: 3, colour: [8a5c38, c4923f]}
  - {lathe: [[0, -0.36], [0.012, 0]], sides: 3, at: [0.12, 1.25, 0.5], ring: 3, colour: 3e3038}
  - {lathe: [[0, -0.08], [0.06, 0], [0, 0.08]], sides: 4, at: [0.12, 0.92, 0.5], glow: true, ring: 3, colour: [9ff5e0, f0fff0]}
  - {lathe: [[0, -0.06], [0.045, 0], [0, 0.06]], sides: 4, at: [0.36, 1.2, 0.22], glow: true, ring: 3, colour: [9ff5e0, f0fff0]}
