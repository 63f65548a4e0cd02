# Dusk, against which arcs stand out.
format: 1
colours:
  sky-top: 232848
  sky-bottom: 5a6490
  grass-light: 6f9a78
  grass-dark: 52806c
  grass-edge: 456e60
  path: a39684
  stone: 858aa3
  mortar: 565a78
  ice: a9dff5
  cliff-top: 7a6c88
  cliff-low: 383456
  ford-bed: 7f94a0
  deep-bed: 1a3c60
  shallow: 3a8fb8
  deep: 1c4c84
petals: [dfe6ff, 9fc0ff, ffffff]
strewn:
  grass:
    - {model: thyme, count: 1.4}
    - {model: sedge, count: 0.5}
    - {model: glimmer, count: 2, patchy: true}
  dirt:
    - {model: pebble, count: 1}
    - {model: slate, count: 0.4}
  stone:
    - {model: slate, count: 0.35, patchy: true}
    - {model: thyme, count: 0.5, patchy: true}
  ford:
    - {model: pebble, count: 3}
    - {model: reed, count: 0.8}
  deep-water:
    - {model: lily, count: 0.4}
  wall:
    - {model: moss, count: 0.4}
    - {model: thyme, count: 0.6}
swaps: {pine: storm-pine, oak: struck-oak, maple: storm-pine}
emblem: struck-oak
