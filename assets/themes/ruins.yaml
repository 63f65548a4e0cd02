format: 1
colours:
  sky-top: 6c4c64
  sky-bottom: dc8c3e
  grass-light: b0ae66
  grass-dark: 86975c
  grass-edge: 718448
  path: dcb87e
  stone: c9b69e
  mortar: 9a7c66
  ice: a9dff5
  cliff-top: cf7c54
  cliff-low: 8a4048
  ford-bed: dcd09a
  deep-bed: 1f6478
  shallow: 5cc7b8
  deep: 1a7490
petals: [e8452f, f26a3c, e8452f, fff0d9]
strewn:
  grass:
    - {model: thyme, count: 1.4}
    - {model: agave, count: 0.35}
    - {model: poppy, count: 2.4, patchy: true}
  dirt:
    - {model: pebble, count: 1}
    - {model: shard, count: 0.4}
  stone:
    - {model: shard, count: 0.35, patchy: true}
    - {model: thyme, count: 0.5, patchy: true}
  ford:
    - {model: pebble, count: 3}
    - {model: papyrus, count: 0.8}
  deep-water:
    - {model: lily, count: 0.4}
  wall:
    - {model: agave, count: 0.4}
    - {model: thyme, count: 0.6}
swaps: {pine: cypress, oak: umbrella-pine, maple: palm}
emblem: umbrella-pine
