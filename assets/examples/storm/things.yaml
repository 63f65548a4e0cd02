format: 1

elements:
  charge: {kind: dose, bands: [flat, charged], colour: ffe23a, look: lightning}

links:
  charged: shocked

shows:
  shocked: shock
  stunned: stars
  numb: tingle

defaults:
  while:
    metal: [{relay: {element: charge, reach: 1.2}}]
    wet: [{relay: {element: charge, reach: 1.2}}]
    stunned: [still]

skills:
  spark: {reach: 4, hit: {charge: 100, reach: 0.6}}

things:
  generator:
    like: fountain
    model: generator
    behaviour:
      spout: {hit: {water: null, charge: 50, reach: 1.2}}

  metal-crate:
    like: block
    model: metal-crate
    traits: [metal]
    senses: [inherited, charge]

  terminal:
    like: vane
    model: terminal
    behaviour:
      gauge: {band: charged}
    senses: [{element: charge, link: false}]

  gas:
    like: gas
    senses: [inherited, charge]

  water:
    like: water
    senses: [inherited, charge]
    while: {wet: [inherited, default]}

  hero:
    like: hero
    traits: [inherited, alive]
    senses: [inherited, {element: charge, gain: 2, range: 0.6}]

  sheep:
    like: sheep
    traits: [inherited, alive]
    senses: [inherited, charge]

  watcher:
    like: watcher
    traits: [inherited, alive]
    senses: [inherited, charge]
