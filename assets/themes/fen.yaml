format: 1
colours:
  sky-top: 3c6a78
  sky-bottom: 1a2644
  grass-light: 7aa462
  grass-dark: 408878
  grass-edge: 3a7868
  path: 85765f
  stone: 92aaa6
  mortar: 5e7a78
  ice: a9dff5
  cliff-top: 75655a
  cliff-low: 33425a
  ford-bed: a5b585
  deep-bed: 1c4552
  shallow: 62c0b0
  deep: 175c74
petals: [9cfff5, 7dffff, fff0a0]
strewn:
  grass:
    - {model: sedge, count: 1.6}
    - {model: fern, count: 0.6}
    - {model: glimmer, count: 2, patchy: true}
  dirt:
    - {model: peat-stone, count: 1.2}
  stone:
    - {model: sedge, count: 0.6, patchy: true}
  ford:
    - {model: reed, count: 1.3}
    - {model: peat-stone, count: 1.5}
  deep-water:
    - {model: bog-lily, count: 0.6}
  wall:
    - {model: fern, count: 0.7}
    - {model: glimmer, count: 0.4}
swaps: {pine: swamp-cypress, oak: willow, maple: lantern-alder}
emblem: willow
