# Open. The origin is the top of the canopy, and the pole hangs below it.
format: 1
shapes:
  - {lathe: [[0.625, -0.35], [0.55, -0.21], [0.4, -0.1]], sides: 12, colour: [ff6848, ff8860]}
  - {lathe: [[0.4, -0.1], [0.25, -0.045]], sides: 12, colour: [fff0d8, ffffff]}
  - {lathe: [[0.25, -0.045], [0, 0]], sides: 12, colour: [ff8860, ffa078]}
  - {lathe: [[0.628, -0.352], [0.592, -0.282]], sides: 12, colour: fff0d8}
  - {lathe: [[0, -0.05], [0.39, -0.13], [0.625, -0.35]], sides: 12, colour: [e8b898, c85040]}
  - {ball: 0.045, detail: 0, colour: ffd860}
  - {lathe: [[0, -1.9], [0.036, -1.89], [0.036, -1.7], [0.022, -1.69], [0.022, -0.04]], sides: 6, colour: [c88c40, ffd860]}
