format: 1

# The arena's pools are scenery.
ground: null

# Nothing is blown, shoved or hidden in a round.
defaults:
  while:
    frozen: [still]
    steam: [{emit: {wind: up, reach: 1.2}}]
  gains: {gusted: null}
  loses: null
  feels: null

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
  acorn: {model: acorn, behaviour: prop, body: {ball: 0.62, mass: 1, bounce: 0.7, passable: true}}
  berries: {like: acorn, model: berries}
  apple: {like: acorn, model: apple}
  pear: {like: acorn, model: pear}
  honeycomb: {like: acorn, model: honeycomb}
  golden-apple: {like: acorn, model: golden-apple}
  peach: {like: acorn, model: peach}
  teapot: {like: acorn, model: teapot}
  leaf: {like: acorn, model: leaf}
  furled-umbrella: {like: acorn, model: furled-umbrella}
  feather: {like: acorn, model: feather}
  thorn-pot: {like: acorn, model: thorn-pot}
  bamboo-shoot: {like: acorn, model: bamboo-shoot}
  burr: {like: acorn, model: burr}
  parcel: {like: acorn, model: parcel}
  die: {like: acorn, model: die}
  dewdrop: {like: acorn, model: dewdrop, holds: [wet], while: {wet: [{emit: {water: 50, reach: 0.8}}]}}
  ember: {like: acorn, model: ember, holds: [burning], seconds: {burning: forever}}
  snowball: {like: acorn, model: snowball, holds: [frozen], while: {frozen: [{emit: {temperature: -10, reach: 0.8}}]}}
  spore:
    like: acorn
    model: spore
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
    like: gas
    gains: {explosion: [default, remove]}

  tree:
    like: tree
    model: [oak, maple, oak, pine]
