# The ember, large enough to be followed from far off.
format: 1
rig: machine
light: 1.8
shadow: false
parts:
  coal:
    spin: [0, 0.3, 0]
    pivot: [0, 0, 0]
    shapes:
      - {lathe: [[0, 0.4], [0.2, 0.45], [0.3, 0.62]], sides: 6, rough: 0.012, glow: true, colour: [c22f2a, ff6a2b]}
      - {lathe: [[0.3, 0.62], [0.245, 0.82], [0.09, 1.02], [0, 1.2]], sides: 6, glow: true, colour: [ff8a2b, fff0a0]}
  sparks:
    spin: [0, -0.5, 0]
    pivot: [0, 0, 0]
    shapes:
      - {lathe: [[0, -0.07], [0.045, 0], [0, 0.09]], sides: 4, at: [0, 0.82, 0.46], ring: 3, glow: true, colour: ffd66e}
