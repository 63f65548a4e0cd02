format: 1
colours:
  sky-top: 3a3466
  sky-bottom: d9826a
  grass-light: 86b462
  grass-dark: 5f9c62
  grass-edge: 58925c
  path: d4ab84
  stone: cfc3b0
  mortar: a89b92
  ice: a9dff5
  cliff-top: c4916a
  cliff-low: 7a5a6a
  ford-bed: c9cfa0
  deep-bed: 2f6f8f
  shallow: 4fc6d1
  deep: 2280b0
petals: [ffffff, ffd6e3, fff3c4, ffffff]
strewn:
  grass: [{model: tuft, count: 2.2}, {model: flower, count: 3.2, patchy: true}]
  dirt: [{model: pebble, count: 1.6}]
  ford: [{model: pebble, count: 4}, {model: reed, count: 0.6}]
  deep-water: [{model: lily, count: 0.7}]
  wall: [{model: tuft, count: 0.8}]
emblem: oak
