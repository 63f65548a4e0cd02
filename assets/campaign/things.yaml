format: 1

elements:
  charge: {kind: dose, bands: [flat, charged], colour: ffe23a, look: lightning}

# The buff that a sensor offers in each band.
links:
  hot: burning
  cold: frozen
  poisoned: poisoned
  soaked: wet
  windy: gusted
  blow: struck
  charged: shocked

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
  shocked: shock
  stunned: stars
  numb: tingle
  live: glow
  blighted: spores
  cured: relief

# The thing that every tile of a ground holds.
ground:
  ford: water
  deep-water: water

# What a buff does to any thing that does not say otherwise.
defaults:
  while:
    burning: [{emit: {temperature: 10, reach: 1.2}}]
    frozen: [{friction: 0.02}, still]
    steam: [{emit: {wind: up, reach: 1.2}}, hides]
    wet: [{relay: {element: charge, reach: 1.2}}]
    metal: [{relay: {element: charge, reach: 1.2}}]
    live: [{emit: {charge: 50, reach: 1.2}}]
    stunned: [still]
  gains:
    explosion: [{hit: {temperature: 100, impact: 3, reach: 1.5}}]
    gusted: [{blown: {tiles: 3, mass: 5}}, {carry: {temperature: 100, reach: 3.2, spread: 24}}]
  loses:
    # Or two things in one pond would light each other again before either was wet, for ever.
    burning: [{offer: {buff: wet, in: water}}]
  feels:
    blast: [{shove: 72}]

# In the order in which they are found.
skills:
  gust: {cone: {wind: 100, reach: 4, spread: 60}}
  flame: {reach: 1.2, hit: {temperature: 100, reach: 0.6}}
  frost: {reach: 3, hit: {temperature: -100, reach: 0.6}}
  spark: {reach: 4, hit: {charge: 100, reach: 0.6}}
  whirlwind: {reach: 8, fires: whirlwind}
  firebolt: {reach: 10, fires: firebolt}

things:
  hero:
    model: hero
    behaviour:
      hero: {walk: 3, carrying: 2, range: 1.5, throw: 3, strike: {impact: 2, reach: 0.55}}
    body: {round: [0.56, 1.1]}
    hearts: 3
    traits: [flammable, alive]
    senses:
      - {element: temperature, gain: 2, range: 0.6}
      - {element: poison, gain: 2, range: 0.6}
      - {element: water, gain: 2, range: 0.6}
      - {element: charge, gain: 2, range: 0.6}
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

  # Takes the place of the exit in a level that is won by a signal, so that its wires have somewhere to lead.
  hearth:
    model: hearth
    behaviour: exit
    body: {round: [0.8, 0.6]}

  wisp:
    model: wisp
    behaviour: wisp

  water:
    holds: [wet]
    seconds: {wet: forever}
    senses: [temperature, charge]
    # It lies on the surface and soaks only what is under that, so a hero on a floating crate stays dry.
    while:
      wet: [{emit: {water: 50, reach: 1, toward: down, spread: 180}}, default]
      frozen: [floor]
    loses: {wet: [{offer: wet}]}

  campfire:
    model: campfire
    body: {round: [0.72, 0.2]}
    traits: [flammable]
    holds: [burning]
    seconds: {burning: forever}
    senses: [temperature, water, wind, charge]
    while: {burning: [default, signal]}

  brazier:
    model: brazier
    body: {round: [0.5, 0.75]}
    traits: [flammable]
    seconds: {burning: forever}
    senses: [temperature, water, wind, charge]
    while: {burning: [default, signal]}

  branch:
    model: branch
    body: {box: [0.36, 0.1], mass: 1, friction: 1.2, bounce: 0, carriable: true, floats: true, passable: true}
    traits: [flammable]
    senses: [temperature, water, poison, wind, impact, charge]
    seconds: {burning: 5}
    expires: {burning: [remove]}

  dry-grass:
    model: dry-grass
    traits: [flammable]
    senses: [temperature, water, wind, impact, charge]
    gains: {struck: [{remove: {unless: burning}}]}
    expires: {burning: [{spawn: scorch}, remove]}

  bramble:
    model: bramble
    body: {box: [0.9, 0.9]}
    traits: [flammable]
    senses: [temperature, water, wind, impact, charge]
    expires: {burning: [{spawn: scorch}, remove]}

  bridge:
    model: bridge
    body: {deck: 0.14}
    traits: [flammable]
    senses: [temperature, water, wind, charge]
    expires: {burning: [remove]}

  scorch:
    model: scorch

  crate:
    model: crate
    body: {box: 0.8, mass: 20, pushable: true, floats: true}
    traits: [flammable]
    senses: [temperature, water, poison, wind, impact, charge]
    seconds: {burning: 6}
    expires: {burning: [{spawn: scorch}, remove]}

  pot:
    model: pot
    body: {round: [0.42, 0.5], mass: 3, carriable: true, floats: true}
    senses: [temperature, water, poison, wind, impact, charge]
    # Long enough to carry it somewhere.
    seconds: {poisoned: 15}
    gains:
      struck: [remove]
      explosion: [default, remove]

  water-pot:
    model: water-pot
    body: {round: [0.42, 0.5], mass: 4, carriable: true, floats: true}
    senses: [temperature, water, wind, impact, charge]
    gains: {struck: [{hit: {water: 200, reach: 1.5}}, remove]}

  relic:
    model: relic
    body: {round: [0.4, 0.55], mass: 8, carriable: true, floats: true}
    precious: true
    senses: [temperature, water, wind, impact, charge]
    gains: {struck: [remove]}

  # A flame that must not go out.
  lantern:
    model: lantern
    body: {box: [0.4, 0.55], mass: 6, friction: 1.2, bounce: 0, carriable: true}
    precious: true
    traits: [flammable]
    holds: [burning]
    seconds: {burning: forever}
    senses: [temperature, water, wind]
    loses: {burning: [{remove: {fade: true}}]}

  block:
    model: block
    body: {box: 0.8, mass: 200, bounce: 0, pushable: true}
    senses: [temperature, water, wind, impact, charge]

  boulder:
    model: boulder
    body: {ball: 0.9, mass: 300, hits: 3}
    senses: [temperature, water, impact, charge]
    feels: {blast: [{shove: 1500}]}

  ice-block:
    model: ice-block
    body: {box: 0.8, mass: 18, pushable: true, floats: true}
    holds: [frozen]
    senses: [temperature, wind, impact, charge]
    # Once thawed it has six seconds, whether it drips away or is boiled.
    seconds: {frozen: forever, wet: 6, steam: 4.5}
    expires:
      wet: [remove]
      steam: [{remove: {unless: frozen}}]

  gas:
    model: gas
    behaviour: drift
    holds: [poisoned]
    seconds: {poisoned: forever}
    senses: [temperature, water, wind, charge]
    while: {poisoned: [{emit: {poison: 20, reach: 0.7}}]}
    gains: {explosion: [default, {spawn: scorch}, remove]}

  spore-cap:
    model: spore-cap
    behaviour:
      grow: {grows: gas, every: 4, reach: 1}
    body: {round: [0.44, 0.6]}
    senses: [temperature]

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
    traits: [flammable, alive]
    senses: [temperature, water, poison, wind, impact, charge]
    seconds: {burning: 8}
    while:
      # Twice the usual heat, because at a run it is beside each thing for only a third of a second.
      burning: [{emit: {temperature: 20, reach: 1.2}}, {panic: {speed: 4, seeks: water}}]
    loses: {burning: [default, {model: shorn-sheep}]}

  # It follows the hero while it can see them, and runs off for good if it is hurt.
  lamb:
    model: lamb
    behaviour:
      hunt: {walk: 1, chase: 2.4, sight: 4, view: 360, thinks: 2.5, touch: 0, heel: 1.1}
    body: {round: [0.5, 0.6]}
    precious: true
    traits: [flammable, alive]
    senses: [temperature, water, poison, wind, impact, charge]
    gains:
      burning: [{remove: {fade: true}}]
      poisoned: [{remove: {fade: true}}]
    feels: {blast: [{remove: {fade: true}}]}

  watcher:
    model: watcher
    behaviour:
      hunt: {walk: 1.1, chase: 2.2, sight: 5, view: 90, thinks: 2.5, touch: 1}
    body: {round: [0.6, 1.05]}
    traits: [flammable, alive]
    senses: [temperature, water, poison, wind, impact, charge]
    seconds: {frozen: 3}
    gains: {explosion: [default, remove]}
    expires: {burning: [{spawn: scorch}, remove]}
    feels: {blast: [remove]}

  bloater:
    model: bloater
    behaviour:
      hunt: {walk: 0.7, chase: 1, sight: 5, view: 90, thinks: 2.5, touch: 1}
    body: {round: [0.66, 1]}
    traits: [flammable, cloaked, alive]
    holds: [poisoned]
    senses: [temperature, water, wind, impact, charge]
    seconds: {frozen: 3, poisoned: forever}
    while: {poisoned: [{emit: {poison: 20, reach: 0.7}}]}
    gains:
      struck: [remove]
      explosion: [default, {spawn: scorch}, remove]
    expires: {burning: [{spawn: scorch}, remove]}
    feels: {blast: [remove]}

  beetle:
    model: beetle
    behaviour:
      hunt: {walk: 0.9, chase: 1.3, sight: 4, view: 120, thinks: 2.5, touch: 1}
    body: {round: [0.7, 0.6]}
    traits: [metal, stores]
    senses: [temperature, water, wind, impact, charge]
    seconds: {frozen: 6}
    feels: {blast: [remove]}

  ram:
    model: ram
    behaviour:
      hunt: {walk: 1, sight: 5, view: 90, thinks: 2.5, touch: 1, charge: {after: 1.5, distance: 6, speed: 8, impact: 3}}
    body: {round: [0.8, 1.15]}
    hearts: 3
    traits: [flammable, alive]
    senses: [temperature, water, poison, wind, impact, charge]
    seconds: {frozen: 3}
    gains: {explosion: [default, {damage: 1}]}
    expires: {burning: [{damage: 1}]}
    feels: {blast: [{damage: 1}]}

  # Nothing hurts it. It is beaten by being cured.
  blighted-ram:
    like: ram
    model: blighted-ram
    hearts: null
    precious: true
    holds: [blighted]
    seconds: {frozen: 6, blighted: forever, cured: forever}
    while: {cured: [still, signal]}
    gains: {explosion: null, cured: [{model: calm-ram}]}
    expires: null
    feels: null

  blight:
    model: blight
    body: {box: [0.9, 0.9]}
    holds: [blighted]
    senses: [temperature, water, wind, impact, charge]
    seconds: {blighted: forever}
    gains: {cured: [{remove: {fade: true}}]}

  plate:
    model: plate
    behaviour:
      plate: {mass: 10}

  vane:
    model: vane
    behaviour:
      gauge: {band: windy, hold: 3}
    body: {round: [0.4, 1.1]}
    senses: [{element: wind, link: false}]

  terminal:
    model: terminal
    behaviour:
      gauge: {band: charged, hold: 3}
    body: {round: [0.4, 1.1]}
    senses: [{element: charge, link: false}]

  gate:
    model: gate
    behaviour: gate
    body: {box: [1, 1.2], opaque: true}

  lift:
    model: lift
    behaviour: lift
    body: {deck: 0.2, opaque: true}

  fan:
    model: fan
    behaviour:
      spout: {hit: {wind: 100, reach: 4, spread: 20}}
    body: {round: [0.8, 0.9]}

  fountain:
    model: fountain
    behaviour:
      spout: {hit: {water: 50, reach: 1.5}}
    body: {round: [0.8, 0.7]}

  generator:
    model: generator
    behaviour:
      spout: {hit: {charge: 50, reach: 1.2}}
    body: {round: [0.8, 0.7]}

  metal-crate:
    like: block
    model: metal-crate
    traits: [metal]

  rod:
    model: rod
    body: {box: [0.36, 0.1], mass: 6, friction: 1.2, bounce: 0, carriable: true, passable: true}
    traits: [metal]
    senses: [temperature, water, wind, impact, charge]

  cable:
    model: cable
    traits: [metal]
    senses: [charge]

  jar:
    model: jar
    body: {round: [0.42, 0.5], mass: 4, carriable: true, floats: true}
    traits: [stores]
    senses: [temperature, water, wind, impact, charge]
    gains: {struck: [remove]}

  launcher:
    model: launcher
    behaviour:
      launch: {fires: pot, every: 3, reach: 4}
    body: {round: [0.8, 0.7]}

  whirlwind:
    model: whirlwind
    behaviour:
      # Frozen things give off no cold, so it takes that state from them. Fire and poison it senses.
      fly: {speed: 4, trail: {wind: 100, reach: 0.8}, takes: [frozen]}
    traits: [flammable]
    senses:
      - {element: temperature, gain: 10, range: 0.75}
      - {element: poison, gain: 5, range: 0.75}
    while:
      burning: [{emit: {temperature: 50, reach: 0.8}}]
      frozen: [{emit: {temperature: -50, reach: 0.8}}]
      poisoned: [{emit: {poison: 50, reach: 0.8}}]
    gains: {explosion: [default, remove]}

  firebolt:
    behaviour:
      fly: {speed: 12, burst: {temperature: 100, reach: 0.6}}

  stairs:
    model: stairs
    body: {stairs: true}

  tree:
    model: [pine, oak, pine, maple]
    body: {round: [0.6, 2]}

  fence:
    model: fence
    body: {fence: [0.12, 0.6]}

  wooden-fence:
    like: fence
    model: wooden-fence
    traits: [flammable]
    senses: [temperature, water, wind, charge]
    expires: {burning: [{spawn: scorch}, remove]}

  # What regions are made of.

  arch:
    model: arch
    behaviour: [exit, {passage: {won: won-arch}}]

  side-arch:
    model: side-arch
    behaviour: [exit, {passage: {won: won-side-arch}}]

  great-arch:
    model: great-arch
    behaviour: [exit, {passage: {won: won-great-arch}}]

  door:
    model: waygate
    behaviour: [exit, passage]

  secret:
    model: keepsake
    behaviour:
      keep: {secret: true}

  lever:
    model: lever
    behaviour:
      keep: {leaves: pulled-lever}

  shrine:
    model: empty-shrine
    behaviour:
      keep: {leaves: empty-shrine}

  # Fire sends them running for water, and does them no harm.
  fenfolk:
    model: fenfolk
    behaviour: [{graze: {walk: 1, roam: 1, greet: 2.6}}, speak]
    body: {round: [0.5, 0.85]}
    traits: [flammable, alive]
    senses: [temperature, water, wind, impact, charge]
    seconds: {frozen: 6}
    while:
      burning: [{panic: {speed: 4, seeks: water}}]

  signpost:
    model: signpost
    behaviour: speak
    body: {round: [0.3, 1]}

  # The ram as scenes have it, which hunts nobody.
  wild-ram:
    model: blighted-ram
    behaviour: graze
    body: {round: [0.8, 1.15]}

  ember:
    model: ember

  # A level gives each of the next three its model. A wide one stands among footings.
  building:
    model: cottage
    body: {box: [1, 2]}

  furniture:
    model: well
    body: {box: [0.6, 1.2]}

  ornament:
    model: flower-bed

  footing:
    body: {box: [0.96, 1.4]}

  dead-tree:
    like: bramble
    model: dead-tree
    body: {round: [0.5, 1.8]}
