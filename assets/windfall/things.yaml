format: 1

# The buff that a sensor offers in each band.
links:
  hot: burning
  cold: frozen
  poisoned: poisoned
  soaked: wet
  windy: gusted
  blow: struck

# How the picture shows each buff.
shows:
  burning: flames
  frozen: ice
  wet: drips
  poisoned: bubbles
  steam: plume
  singed: smoke
  explosion: blast
  struck: knock

defaults:
  while:
    burning: [{emit: {temperature: 10, reach: 1.2}}]
    frozen: [still]
    steam: [{emit: {wind: up, reach: 1.2}}]
  gains:
    explosion: [{hit: {temperature: 100, impact: 3, reach: 1.5}}]

things:
  hero:
    model: hero
    behaviour:
      hero: {walk: 4.6}
    # Wider than in the campaign, so that a catch need not be exact.
    body: {round: [0.76, 1.1]}
    hearts: 100
    traits: [flammable]
    senses:
      - {element: temperature, range: 0.6}
      - {element: poison, range: 0.6}
      - {element: water, gain: 2, range: 0.6}
      - impact
    seconds: {frozen: 1, burning: 2, poisoned: 2, wet: 8, singed: 2}
    while:
      burning: [default, {damage: 4}]
      poisoned: [{damage: 4}]
    gains: {explosion: [default, {damage: 10}]}
    feels: {blast: [{damage: 15}]}

  # One of these makes a level a round.
  weather: {behaviour: weather}
  two-minute-weather: {behaviour: {weather: {clock: 120}}}

  # The props. What each does, its mass and its speed are in props.csv.
  acorn: {model: acorn, behaviour: prop, body: &prop {ball: 0.62, mass: 1, bounce: 0.7, passable: true}}
  berries: {model: berries, behaviour: prop, body: *prop}
  apple: {model: apple, behaviour: prop, body: *prop}
  pear: {model: pear, behaviour: prop, body: *prop}
  honeycomb: {model: honeycomb, behaviour: prop, body: *prop}
  golden-apple: {model: golden-apple, behaviour: prop, body: *prop}
  peach: {model: peach, behaviour: prop, body: *prop}
  teapot: {model: teapot, behaviour: prop, body: *prop}
  leaf: {model: leaf, behaviour: prop, body: *prop}
  furled-umbrella: {model: furled-umbrella, behaviour: prop, body: *prop}
  feather: {model: feather, behaviour: prop, body: *prop}
  thorn-pot: {model: thorn-pot, behaviour: prop, body: *prop}
  bamboo-shoot: {model: bamboo-shoot, behaviour: prop, body: *prop}
  burr: {model: burr, behaviour: prop, body: *prop}
  parcel: {model: parcel, behaviour: prop, body: *prop}
  die: {model: die, behaviour: prop, body: *prop}
  dewdrop: {model: dewdrop, behaviour: prop, body: *prop, holds: [wet], while: {wet: [{emit: {water: 50, reach: 0.8}}]}}
  ember: {model: ember, behaviour: prop, body: *prop, holds: [burning], seconds: {burning: forever}}
  snowball: {model: snowball, behaviour: prop, body: *prop, holds: [frozen], while: {frozen: [{emit: {temperature: -10, reach: 0.8}}]}}
  spore:
    model: spore
    behaviour: prop
    body: *prop
    holds: [poisoned]
    seconds: {poisoned: forever}
    senses: [temperature]
    gains: {explosion: [default, remove]}

  # What props leave behind.
  umbrella:
    model: umbrella
    body: {deck: 0.2}

  bamboo:
    model: bamboo-clump
    body: {round: [0.7, 1.5]}
    traits: [flammable]
    senses: [temperature, water]
    seconds: {burning: 2}
    expires: {burning: [remove]}

  coals:
    model: coals
    traits: [flammable]
    holds: [burning]
    seconds: {burning: forever}
    senses: [temperature, water, wind]
    while: {burning: [{emit: {temperature: 15, reach: 1.5}}]}
    gains: {gusted: [{carry: {temperature: 100, reach: 2, spread: 24}}]}

  slush:
    model: slush
    holds: [frozen]
    senses: [temperature]
    while: {frozen: [{emit: {temperature: -15, reach: 1.2}}]}

  puddle:
    model: puddle
    holds: [wet]
    senses: [temperature]
    while: {wet: [{emit: {water: 50, reach: 1.2}}]}

  gas:
    model: gas
    behaviour: drift
    holds: [poisoned]
    seconds: {poisoned: forever}
    senses: [temperature, water, wind]
    while: {poisoned: [{emit: {poison: 20, reach: 0.7}}]}
    gains: {explosion: [default, remove]}

  tree:
    model: [oak, maple, oak, pine]
    body: {round: [0.6, 2]}
