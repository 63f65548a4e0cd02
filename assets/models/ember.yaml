format: 1
rig: machine
light: 1.2
shadow: false
parts:
  coal:
    spin: [0, 0.3, 0]
    pivot: [0, 0.65, 0]
    shapes:
      - {lathe: [[0, 0.5], [0.09, 0.52], [0.135, 0.6]], sides: 6, rough: 0.006, glow: true, colour: [c22f2a, ff6a2b]}
      - {lathe: [[0.135, 0.6], [0.11, 0.69], [0.04, 0.78], [0, 0.86]], sides: 6, glow: true, colour: [ff8a2b, fff0a0]}
  sparks:
    spin: [0, -0.5, 0]
    pivot: [0, 0.65, 0]
    shapes:
      - {lathe: [[0, -0.035], [0.022, 0], [0, 0.045]], sides: 4, at: [0, 0.68, 0.22], ring: 3, glow: true, colour: ffd66e}
