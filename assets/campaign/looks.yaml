format: 1

looks:
  # The element: its spray, the rim of what it reaches, and all that a live relay shows.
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
