# How states, instants and elements are drawn. A pack adds to these in a looks.yaml of its own; see docs/looks.md.
format: 1

looks:
  # For "shows" in things.yaml.
  flames:
    colour: ff9a38
    icon: flame
    rim: {colour: ff801f, strength: 0.42}
    silhouette: ff8a2b
    flames: {colour: [ffb638, f2382b], core: [fffbd0, ffc23d], embers: [fff0a0, ff7a2b], glow: ff8a2b}
    jolt: true
    gains:
      - {shape: spark, count: 7, colour: [fff0a0, ff7a2b], size: [0.03, 0.06], seconds: [0.45, 0.9],
         height: 0.6, up: 0.2, width: 0, spread: 0.12, rise: [1.76, 3.36], scatter: 1.6, gravity: 8, drag: 1}

  ice:
    colour: bfeaff
    icon: flake
    coat: ice
    jolt: true
    flash: 0.18
    particles:
      - {shape: spark, count: 2, colour: [ffffff, bfe6fa], size: 0.03, seconds: 1.2, height: 1, up: 0.2, spread: 0.1, rise: -0.35}
    gains:
      - {shape: chip, count: 5, colour: [ffffff, a8e2ff], size: [0.04, 0.09], seconds: [0.5, 0.9],
         up: 0.1, width: 0, spread: 0.35, rise: [1.5, 3], scatter: 1.2, gravity: 12, drag: 1}
    loses:
      - {shape: chip, count: 9, colour: [ffffff, a8e2ff], size: [0.04, 0.09], seconds: [0.5, 0.9],
         up: 0.1, width: 0, spread: 0.35, rise: [1.5, 3], scatter: 1.2, gravity: 12, drag: 1}

  drips:
    colour: 4fb6ee
    icon: drop
    coat: wet
    particles:
      - {shape: streak, count: 11, only: model, colour: [ffffff, d6f6ff], size: 0.13, seconds: 0.25,
         height: 0.8, sides: true, rise: -0.6, gravity: 3.5}
      - {shape: ring, count: 1.3, only: model, colour: [d6f6ff, 6fd0e8], opacity: 0.6, size: 0.3, fit: 1, seconds: 0.9,
         height: 0, up: 0.04, width: 0, spread: 0.05}

  bubbles:
    colour: c27cf2
    icon: skull
    tint: {colour: 9e57d1, strength: 0.72}
    silhouette: a862e8
    cloak: [8a40d0, c27cf2]
    particles:
      # They cling to its sides. From its top, they would seem to come out of a full pot.
      - {shape: spark, count: 16, only: body, colour: [b8f25a, e8ffa0], size: [0.03, 0.05], seconds: 0.6,
         height: 0.3, sides: true, rise: [0.05, 0.3], scatter: 0.03}
      - {shape: puff, count: 7, only: body, colour: [a862e8, c27cf2], opacity: 0.7, size: [0.09, 0.15], seconds: 0.9,
         height: 0.25, sides: true, rise: [0.1, 0.3], scatter: 0.03}
      - {shape: spark, count: 2.6, only: no-body, colour: [b8f25a, e8ffa0], size: [0.04, 0.065], seconds: 1.7,
         height: 0.45, rise: 0.42, scatter: 0.06}

  plume:
    colour: ffffff
    icon: steam
    particles:
      - {shape: wisp, count: 5, colour: [ffffff, e0eefa], opacity: 0.55, size: [0.13, 0.22], seconds: 1.3,
         height: 1, up: 0.1, rise: 1.2, drift: 0.1}
      # Steam that blocks sight is thicker.
      - {shape: puff, count: 5, only: [hides, body], colour: [ffffff, eef5fc], opacity: 0.55, size: [0.3, 0.48], seconds: 1.3,
         height: 0.6, up: 0.2, width: 0, spread: 0.35, rise: 0.85}
      - {shape: puff, count: 5, only: [hides, no-body], colour: [ffffff, eef5fc], opacity: 0.55, size: [0.3, 0.48], seconds: 1.3,
         height: 0, up: 0.2, width: 0, spread: 0.35, rise: 0.85}
    gains:
      - {shape: wisp, count: 4, colour: [f0faff, cfe6fa], opacity: 0.6, size: 0.24, seconds: 0.8,
         height: 0, up: 0.4, width: 0, spread: 0.3, rise: 2.4, scatter: 0.8, drag: 1.5}

  smoke:
    colour: a79aa0
    icon: smoke
    particles:
      - {shape: wisp, count: 2.5, colour: [e8e0dc, 9a94a0], opacity: 0.7, size: 0.1, height: 0.8, rise: 0.7, drift: 0.1}

  blast:
    colour: ffd24f
    icon: blast
    shake: 0.11
    gains:
      - {shape: flash, count: 1, colour: [ffd98a, ff8a2b], opacity: 0.42, size: 0, fit: 1, seconds: 0.3, height: 0, up: 0.6, width: 0}
      - {shape: ring, count: 1, colour: [fff0c0, ffb060], opacity: 0.7, size: 0, fit: 1, seconds: 0.32, height: 0, up: 0.06, width: 0}
      - {shape: blaze, count: 1, colour: [ffc23d, ff8a30], size: 0, fit: 0.36, seconds: 0.3, height: 0, up: 0.45, width: 0}
      - {shape: blaze, count: 3, colour: [ffe070, 7a4a44], size: [0.17, 0.33], seconds: [0.35, 0.62],
         height: 0, up: 0.4, width: 0, spread: 0.15, rise: [0.6, 4.2], scatter: 3.2, gravity: -1, drag: 4.5}
      - {shape: blaze, count: 4, colour: [ffe070, ff8a30], size: [0.17, 0.33], seconds: [0.35, 0.62],
         height: 0, up: 0.4, width: 0, spread: 0.15, rise: [0.6, 4.2], scatter: 3.2, gravity: -1, drag: 4.5}
      - {shape: puff, count: 4, colour: [3d3238, 8a8488], opacity: 0.6, size: [0.25, 0.42], seconds: [1.1, 1.7], delay: 0.15,
         height: 0, up: 0.7, width: 0, spread: 0.4, rise: [0.6, 1.3], scatter: 0.5}
      - {shape: spark, count: 12, colour: [fff6c0, ff7a2b], size: [0.03, 0.06], seconds: [0.45, 0.9],
         height: 0, up: 0.4, width: 0, spread: 0.12, rise: [3.5, 8], scatter: 4.5, gravity: 8, drag: 1}
    spray:
      - {shape: blaze, colour: [ffe070, ff6a2b], size: [0.09, 0.19], seconds: 1.15, spread: 0.05}

  knock:
    colour: e3b47c
    icon: knock
    jolt: true
    flash: 0.18
    spray:
      - {shape: spark, colour: [ffffff, fff0c0], spread: 0.05}

  shock:
    colour: ffe23a
    icon: spark
    jolt: true
    flash: 0.2
    gains:
      - {shape: arc, count: 3, only: model, colour: [fffbd8, ffc81e], size: [0.4, 0.65], seconds: 0.25, height: 0.7, width: 0.4}
      - {shape: star, count: 4, only: model, colour: [ffffff, own], size: [0.06, 0.11], seconds: [0.3, 0.5],
         height: 0.8, rise: [1, 2.5], scatter: 1.8, gravity: 6}

  stars:
    colour: ffd66e
    icon: stunned
    tint: {colour: 8f9ac8, strength: 0.3}
    particles:
      - {shape: star, count: 6, colour: [fff6c0, ffc81e], size: [0.12, 0.16], seconds: 0.9, height: 1, up: 0.1, width: 0, circle: 0.34}

  tingle:
    colour: aab4d8
    icon: numb
    particles:
      - {shape: wisp, count: 3, colour: [6b6478, b8b4c8], opacity: 0.6, size: 0.09, height: 0.95, rise: 0.7, drift: 0.1}

  glow:
    colour: ffe23a
    icon: spark
    rim: {colour: ffd83a, strength: 0.7}
    light: 1.2
    particles:
      - {shape: arc, count: 7, colour: [fffbd8, ffc81e], size: [0.3, 0.5], seconds: 0.2, height: 0.8, width: 0.5}

  spores:
    colour: b04fd8
    icon: spores
    particles:
      - {shape: spark, count: 5, colour: [f0b8ff, 8a30b8], size: [0.04, 0.07], seconds: 1.6, height: 0.9, rise: 0.25, drift: 0.15}
    loses:
      - {shape: chip, count: 16, colour: [e090ff, 6a2090], size: [0.06, 0.12], seconds: [0.6, 1.1],
         height: 0.7, spread: 0.3, rise: [1.5, 3.5], scatter: 2, gravity: 9, drag: 1}

  relief:
    colour: ffd0e0
    icon: heart
    gains:
      - {shape: ring, count: 1, colour: [ffffff, own], opacity: 0.8, size: 1.1, seconds: 0.6, height: 0, up: 0.08, width: 0}
      - {shape: star, count: 10, colour: [ffffff, own], size: [0.08, 0.14], seconds: [0.7, 1.2], height: 0.7, rise: [1, 2.2], scatter: 1.2, drag: 2}

  # For the bands of elements.
  heat:
    colour: ffb638
    icon: flame
    missile-icon: comet
    rim: {colour: ff801f, strength: 1}
    particles:
      - {shape: wisp, count: 9, colour: [e8e0dc, 9a94a0], opacity: 0.7, size: 0.1, height: 0.8, rise: 0.7, drift: 0.1}
    spray:
      - {shape: blaze, colour: [ffe070, ff6a2b], size: [0.09, 0.19], seconds: 1.15, spread: 0.05}

  chill:
    colour: a8e2ff
    icon: flake
    rim: {colour: a8e6ff, strength: 1}
    particles:
      - {shape: spark, count: 9, colour: [ffffff, bfe6fa], size: 0.03, seconds: 1.2, height: 1, up: 0.2, spread: 0.1, rise: -0.35}
    spray:
      - {shape: puff, count: 3, colour: [ffffff, bfe6fa], opacity: 0.6, size: 0.2, seconds: 1.3, spread: 0.05}
      - {shape: chip, count: 7, colour: [ffffff, 9fdcff], size: [0.05, 0.1], spread: 0.05}

  fumes:
    colour: d59af0
    icon: skull
    spray:
      - {shape: puff, colour: [d59af0, 7a3fb0], opacity: 0.6, size: 0.2, seconds: 1.3, spread: 0.05}

  splash:
    colour: 6fd0e8
    icon: drop
    spray:
      - {shape: spark, colour: [ffffff, 4fc0e8], opacity: 0.95, size: [0.05, 0.085], seconds: 1.25, spread: 0.03, rise: 3.1, gravity: 9}

  breeze:
    colour: f4fff6
    icon: gust
    missile-icon: funnel
    spout: 22
    spray:
      - {shape: chip, count: 3, colour: [b8e070, 8fc866], size: 0.05, spread: 0.1}
      - {shape: streak, count: 22, colour: ffffff, opacity: 0.75, size: [0.25, 0.5], spread: 0.14}

  lightning:
    colour: ffe23a
    icon: spark
    rim: {colour: ffd83a, strength: 0.2}
    arcs: {count: 2, colour: [fffef0, ffd21e], width: 0.023}
    light: 0.9
    spout: 9
    particles:
      - {shape: spark, count: 4, only: model, colour: [ffffff, own], size: [0.02, 0.04], seconds: [0.3, 0.6],
         height: 1, rise: [1, 2.4], scatter: 1.3, gravity: 9}
      - {shape: ring, count: 1, only: no-model, colour: [ffffff, own], opacity: 0.7, size: 0.35, seconds: 0.45}
    spray:
      - {shape: arc, count: 2, colour: [fffbd8, ffc81e], seconds: 0.6}
      - {shape: star, count: 2, colour: [ffffff, own], size: [0.06, 0.11]}
      - {shape: streak, count: 1, colour: [ffffff, own]}

# Looks that are made from nothing but a colour.
plain:
  # A colour under "shows".
  paint:
    icon: drop
    tint: {strength: 0.69}
    particles:
      - {shape: spark, count: 5, colour: own, size: 0.05, seconds: 0.6, height: 0.8, width: 0.8, gravity: 4}

  # An element with no "look". Any look with no "spray" has this one's.
  element:
    rim: {strength: 0.32}
    light: 0.9
    particles:
      - {shape: star, count: 3, colour: [pale, own], size: [0.06, 0.1], seconds: 0.8, height: 0.9, spread: 0.1, rise: 0.5}
    spray:
      - {shape: streak, count: 3, colour: [pale, own], size: [0.2, 0.35], spread: 0.08}
      - {shape: star, count: 2, colour: [pale, own], size: [0.07, 0.13], spread: 0.05}
      - {shape: spark, count: 2, colour: [own, dark], size: [0.04, 0.07], spread: 0.05}
      - {shape: puff, count: 1, colour: [own, dark], opacity: 0.4, size: 0.16, seconds: 1.3, spread: 0.05}

  # A buff with no "shows" that a pack's element or a skill offers. An instant whose look has no "gains" has this one's.
  buff:
    rim: {strength: 0.45}
    tint: {strength: 0.3}
    particles:
      - {shape: star, count: 4, colour: [pale, own], size: [0.08, 0.11], height: 0.7, width: 0, circle: 0.45, rise: 0.35}
    gains:
      - {shape: ring, count: 1, colour: [pale, own], opacity: 0.7, size: 0.6, seconds: 0.4, height: 0, up: 0.08, width: 0}
      - {shape: star, count: 5, colour: [pale, own], size: [0.06, 0.11], seconds: [0.35, 0.6],
         height: 0.7, rise: [1, 2.2], scatter: 1.3, gravity: 4, drag: 2}
