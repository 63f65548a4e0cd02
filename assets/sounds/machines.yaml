format: 1

# Mechanisms, each of which suits a behaviour.
families:
  plate:
    suits: plate
    sounds:
      on:
        {loudness: -26, vary: 0.2, room: 0.25, layers: [
          {modes: &latch [[1, 1, 1], [1.8, 0.6, 0.6], [3.1, 0.4, 0.4], [4.7, 0.15, 0.25]], notes: [A3, E3], every: 0.05, attack: 0.002, decay: 0.11},
          {noise: 1.5, pitch: 900, attack: 0.002, decay: 0.05, gain: 0.4},
          {fm: [2, 0.7], notes: [G4, D5], every: 0.06, at: 0.05, attack: 0.008, decay: 0.55, gain: 0.4}]}
      off:
        {loudness: -30, vary: 0.2, layers: [
          {modes: *latch, notes: [E3, A3], every: 0.05, attack: 0.002, decay: 0.09},
          {fm: [2, 0.5], notes: [D5, G4], every: 0.06, at: 0.04, attack: 0.008, decay: 0.3, gain: 0.3}]}

  vane:
    suits: gauge
    sounds:
      on:
        {loudness: -27, vary: 0.2, takes: 1, room: 0.35, tail: 1.1, layers: [
          {modes: &chime [[1, 1, 1], [2.76, 0.3, 0.5], [5.4, 0.08, 0.25]], notes: [G5, A5, D6, E6], every: 0.07, attack: 0.003, decay: 0.8, gain: 0.6},
          {noise: 3, pitch: [500, 1300], tremolo: [20, 0.9], attack: 0.08, decay: 0.7, gain: 0.7}]}
      off:
        {loudness: -32, vary: 0.2, takes: 1, room: 0.3, layers: [
          {modes: *chime, notes: [D6, A5, E5], every: 0.12, attack: 0.003, decay: 0.5, gain: 0.6},
          {noise: 3, pitch: [900, 400], tremolo: [11, 0.9], attack: 0.04, decay: 0.6, gain: 0.6}]}

  # A gate takes a third of a second to sink, and an eighth to shut.
  gate:
    suits: gate
    sounds:
      on:
        {loudness: -25, gap: 0.12, room: 0.2, layers: [
          {noise: 1.6, pitch: [380, 170], tremolo: [28, 0.6], attack: 0.04, hold: 0.26, decay: 0.15, gain: 0.6},
          {modes: *latch, notes: [C5, B4, A4, G4, F4, E4], every: 0.055, attack: 0.002, decay: 0.05, gain: 0.4},
          {tone: [1, 0.5, 0.2], pitch: [130, 80], at: 0.35, decay: 0.28}]}
      off:
        {loudness: -24, gap: 0.12, room: 0.2, layers: [
          {noise: 1.6, pitch: [220, 620], tremolo: [40, 0.5], attack: 0.05, hold: 0.05, decay: 0.08, gain: 0.6},
          {modes: *latch, pitch: [150, 135], at: 0.12, attack: 0.002, decay: 0.3},
          {noise: 1, pitch: [800, 300], at: 0.12, attack: 0.002, decay: 0.1, gain: 0.6}]}

  lift:
    suits: lift
    sounds:
      on:
        {loudness: -28, takes: 1, layers: [
          {modes: *latch, notes: [D3, G3], every: 0.09, attack: 0.002, decay: 0.16},
          {tone: [1, 0.6, 0.4, 0.2], pitch: [98, 147], attack: 0.1, decay: 0.5, gain: 0.4}]}
      off:
        {loudness: -29, takes: 1, layers: [
          {modes: *latch, notes: [G3, D3], every: 0.09, attack: 0.002, decay: 0.16},
          {tone: [1, 0.6, 0.4, 0.2], pitch: [147, 98], attack: 0.08, decay: 0.5, gain: 0.4}]}

  spout:
    suits: spout
    sounds:
      on: &start
        {loudness: -29, takes: 1, layers: [
          {modes: *latch, pitch: 300, attack: 0.002, decay: 0.08},
          {noise: 2, pitch: [200, 800], tremolo: [14, 0.5], attack: 0.18, decay: 0.4, gain: 0.6}]}
      off: &stop
        {loudness: -31, takes: 1, layers: [
          {modes: *latch, pitch: 240, attack: 0.002, decay: 0.08},
          {noise: 2, pitch: [700, 180], tremolo: [9, 0.6], attack: 0.02, decay: 0.7, gain: 0.6}]}

  launcher:
    suits: launcher
    sounds:
      on: *start
      off: *stop
      make:
        {loudness: -25, vary: 1.2, layers: [
          {tone: [1, 0.4, 0.15], pitch: [130, 330], glide: 0.07, decay: 0.2},
          {noise: 1.6, pitch: [400, 1400], attack: 0.008, decay: 0.28, gain: 0.45},
          {pluck: 0.6, pitch: 98, vibrato: [15, 1], decay: 0.4, gain: 0.5}]}

  grower:
    suits: grower
    sounds:
      make:
        {loudness: -31, vary: 2, gap: 0.3, layers: [
          {noise: 2, pitch: [350, 1200], attack: 0.14, decay: 0.45, gain: 0.7},
          {tone: [1, 0.3], pitch: [240, 460], attack: 0.012, decay: 0.12, scatter: {count: 4, over: 0.3}}]}
