format: 1
colours:
  sky-top: be7672
  sky-bottom: 4a4a78
  grass-light: a5cc88
  grass-dark: 6cb48a
  grass-edge: 5ea47e
  path: dfbba6
  stone: d9cbc0
  mortar: b8988f
  ice: a9dff5
  cliff-top: ecbca6
  cliff-low: a8647a
  ford-bed: e6e4cc
  deep-bed: 1f8496
  shallow: 70e0d6
  deep: 1490aa
petals: [ffc0d2, ff9fb8, ffe0e6]
strewn:
  grass:
    - {model: sweet-flag, count: 1.3}
    - {model: moss, count: 0.4}
    - {model: fallen-petals, count: 2.2, patchy: true}
    - {model: primrose, count: 1, patchy: true}
  dirt:
    - {model: fallen-petals, count: 0.5}
    - {model: pebble, count: 0.8}
  stone:
    - {model: fallen-petals, count: 1, patchy: true}
  ford:
    - {model: pebble, count: 3}
  deep-water:
    - {model: lotus, count: 0.25}
    - {model: fallen-petals, count: 0.5, patchy: true}
  wall:
    - {model: sweet-flag, count: 0.7}
swaps: {pine: bamboo, oak: cherry, maple: red-acer}
emblem: cherry
