# Much paler than the sky, with a glint.
format: 1
shapes:
  - {lathe: [[0, -0.3], [0.13, -0.275], [0.22, -0.19], [0.245, -0.08], [0.205, 0.03], [0.115, 0.14], [0.045, 0.25], [0, 0.32]], sides: 11, at: [0, 0.31, 0], colour: [50d0ff, f0ffff]}
  - {ball: 0.055, detail: 0, at: [0, 0.31, 0.19], turn: [-25, 0, 0], scale: [0.9, 1.5, 0.6], ring: 3, glow: true, colour: ffffff}
