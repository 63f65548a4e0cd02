# Stands in the great hearth once every island has given back its embers.
format: 1
rig: machine
light: 4
shadow: false
parts:
  flame:
    spin: [0, 0.15, 0]
    pivot: [0, 0, 0]
    shapes:
      - {lathe: [[0.34, 0], [0.62, 0.7], [0.4, 1.6], [0, 2.9]], sides: 6, at: [0, 0.6, 0], rough: 0.06, glow: true, colour: [ff8a1e, fff4a0]}
      - {lathe: [[0.14, 0], [0.3, 0.55], [0, 1.8]], sides: 4, at: [0, 0.62, 0.36], turn: [13, 0, 0], ring: 5, glow: true, colour: [f2482b, ffc648]}
  low:
    spin: [0, -0.12, 0]
    pivot: [0, 0, 0]
    shapes:
      - {lathe: [[0, -0.11], [0.07, 0], [0, 0.17]], sides: 4, at: [0, 2.3, 1.05], ring: 6, glow: true, colour: [ffb638, fff0a0]}
  high:
    spin: [0, 0.2, 0]
    pivot: [0, 0, 0]
    shapes:
      - {lathe: [[0, -0.07], [0.045, 0], [0, 0.11]], sides: 4, at: [0.6, 3.2, 0], ring: 4, glow: true, colour: ffe9a0}
