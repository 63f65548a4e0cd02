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

# The thing that every tile of a ground holds.
ground:
  ford: water
  deep-water: water

# What a buff does to any thing that does not say otherwise.
defaults:
  while:
    burning: [{emit: {temperature: 10, reach: 1.2}}]
    frozen: [{friction: 0.02}, still]
    steam: [{emit: {wind: up, reach: 1.2}}]
  gains:
    explosion: [{hit: {temperature: 100, impact: 3, reach: 1.5}}]
  feels:
    blast: [{shove: 72}]

things:
  hero:
    model: hero
    behaviour:
      hero: {walk: 3, carrying: 2, range: 1.5, throw: 3, strike: {impact: 2, reach: 0.55}}
    body: {round: [0.56, 1.1]}
    hearts: 3
    traits: [flammable]
    senses:
      - {element: temperature, gain: 2, range: 0.6}
      - {element: poison, gain: 2, range: 0.6}
      - {element: water, gain: 2, range: 0.6}
      - impact
    seconds: {frozen: 2}
    while:
      burning: [default, {damage: 1}, detains]
      poisoned: [{damage: 1}, detains]
    gains: {explosion: [default, {damage: 3}]}
    feels: {blast: [{damage: 2}]}

  exit:
    model: exit
    behaviour: exit

  water:
    holds: [wet]
    seconds: {wet: forever}
    senses: [temperature]
    # It lies on the surface and soaks only what is under that, so a hero on a floating crate stays dry.
    while: {wet: [{emit: {water: 50, reach: 1, toward: down, spread: 180}}]}
    loses: {wet: [{offer: wet}]}

  campfire:
    model: campfire
    body: {round: [0.72, 0.2]}
    traits: [flammable]
    holds: [burning]
    seconds: {burning: forever}
    senses: [temperature, water]

  branch:
    model: branch
    body: {box: [0.36, 0.1], mass: 1, friction: 1.2, bounce: 0, carriable: true, floats: true, passable: true}
    traits: [flammable]
    senses: [temperature, water, poison, impact]
    seconds: {burning: 5}
    expires: {burning: [remove]}

  dry-grass:
    model: dry-grass
    traits: [flammable]
    senses: [temperature, water, impact]
    gains: {struck: [{remove: {unless: burning}}]}
    expires: {burning: [{spawn: scorch}, remove]}

  bramble:
    model: bramble
    body: {box: [0.9, 0.9]}
    traits: [flammable]
    senses: [temperature, water, impact]
    expires: {burning: [{spawn: scorch}, remove]}

  scorch:
    model: scorch

  crate:
    model: crate
    body: {box: 0.8, mass: 20, pushable: true, floats: true}
    traits: [flammable]
    senses: [temperature, water, poison, wind, impact]
    seconds: {burning: 6}
    expires: {burning: [{spawn: scorch}, remove]}

  pot:
    model: pot
    body: {round: [0.42, 0.5], mass: 3, carriable: true, floats: true}
    senses: [temperature, water, poison, impact]
    gains:
      struck: [remove]
      explosion: [default, remove]

  gas:
    model: gas
    behaviour: drift
    holds: [poisoned]
    seconds: {poisoned: forever}
    senses: [temperature, water, wind]
    while: {poisoned: [{emit: {poison: 20, reach: 0.7}}]}
    gains: {explosion: [default, {spawn: scorch}, remove]}

  cracked-wall:
    model: cracked-wall
    body: {box: [1, 1], opaque: true}
    senses: [impact]
    feels: {blast: [{spawn: rubble}, remove]}

  rubble:
    model: rubble

  sheep:
    model: sheep
    behaviour:
      graze: {walk: 0.8, roam: 1}
    body: {round: [0.6, 0.7]}
    traits: [flammable]
    senses: [temperature, water, poison, impact]
    seconds: {burning: 8}
    while:
      # Twice the usual heat, because at a run it is beside each thing for only a third of a second.
      burning: [{emit: {temperature: 20, reach: 1.2}}, {panic: {speed: 4, seeks: water}}]
    loses: {burning: [{model: shorn-sheep}]}

  stairs:
    model: stairs
    body: {stairs: true}

  tree:
    model: [pine, oak, pine, maple]
    body: {round: [0.6, 2]}

  fence:
    model: fence
    body: {fence: [0.12, 0.6]}
