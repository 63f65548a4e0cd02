format: 1
colours:
  sky-top: 4888c8
  sky-bottom: 22346b
  grass-light: c2dcfd
  grass-dark: a2c4f6
  grass-edge: d0eaff
  path: 8f9fc8
  stone: 86a6d2
  mortar: 5a78ac
  ice: 9cd4ff
  cliff-top: 6ca4d8
  cliff-low: 3a54a0
  ford-bed: a5d0d0
  deep-bed: 173f73
  shallow: 5cc0cc
  deep: 154a86
petals: [ffffff]
strewn:
  grass:
    - {model: snowdrift, count: 0.4}
    - {model: winter-stalk, count: 0.45}
    - {model: crystal, count: 0.7, patchy: true}
    - {model: winterberry, count: 0.45, patchy: true}
  dirt:
    - {model: slate, count: 1.4}
  ford:
    - {model: slate, count: 3}
  deep-water:
    - {model: floe, count: 0.5}
  wall:
    - {model: crystal, count: 0.3}
swaps: {pine: snow-fir, oak: birch, maple: larch}
emblem: snow-fir
