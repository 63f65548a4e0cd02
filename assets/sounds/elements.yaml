format: 1

# By the band that most marks a mix of elements.
elements:
  hot: {cast: cast-heat, shot: shoot-heat, hit: flare, spout: roaring}
  cold: {cast: cast-cold, hit: freeze, spout: blowing}
  poisoned: {cast: cast-poison, hit: poison, spout: bubbling}
  soaked: {cast: cast-water, hit: splash, spout: pouring}
  windy: {cast: cast-wind, shot: shoot-wind, hit: cast-wind, spout: blowing, trail: whirling}
  tap: &knock {cast: knock, shot: throw, hit: knock, spout: running}
  blow: *knock
  blast: {cast: blast, shot: shoot-heat, hit: blast, spout: rolling}

looks:
  flames: {starts: ignite, held: burning, large: roaring}
  ice: {starts: freeze, ends: thaw}
  drips: {starts: soak, pool: lapping}
  bubbles: {starts: poison, held: bubbling}
  plume: {starts: steam, held: hissing}
  smoke: {starts: smoulder}
  blast: {starts: blast}
  knock: {starts: knock}

# What the elements do to things, and the loops of the world.
sounds:
  # For an element with no sounds of its own: a soft shimmer that suggests no material.
  cast-plain:
    {loudness: -25, vary: 0.3, takes: 1, room: 0.35, tail: 1, layers: [
      {fm: [2, 1.1], notes: [D4, A4, D5], every: 0.045, attack: 0.015, decay: 0.45, gain: 0.6},
      {noise: 2.5, pitch: [500, 1700, 1100], attack: 0.05, decay: 0.45, gain: 0.7}]}
  shoot-plain:
    {loudness: -25, takes: 1, room: 0.2, layers: [
      {fm: [2, 1.2], pitch: [A5, D4], attack: 0.008, decay: 0.34, gain: 0.6},
      {noise: 2.5, pitch: [2000, 600], attack: 0.02, decay: 0.4}]}
  hit-plain:
    {loudness: -28, vary: 1.5, gap: 0.15, room: 0.2, layers: [
      {fm: [2, 1], pitch: [A4, D4], glide: 0.06, decay: 0.28, gain: 0.7},
      {noise: 1.8, pitch: [1400, 600], decay: 0.16, gain: 0.7}]}
  humming:
    {loudness: -36, loop: 3, layers: [
      {noise: 24, pitch: D4, tremolo: [2, 0.3], held: true},
      {noise: 24, pitch: A4, tremolo: [3.1, 0.4], held: true, gain: 0.6},
      {noise: 2, pitch: 900, vibrato: [0.5, 2], held: true, gain: 0.12}]}

  ignite:
    {loudness: -27, takes: 3, vary: 2.5, gap: 0.13, layers: [
      {noise: 1, pitch: [160, 620, 330], attack: 0.06, decay: 0.5, tremolo: [19, 0.35]},
      {noise: 0.8, pitch: [900, 1800], attack: 0.08, decay: 0.3, gain: 0.2},
      {noise: 2.5, pitch: 2200, attack: 0.001, decay: 0.016, gain: 0.5, at: 0.04, scatter: {count: 7, over: 0.4, spread: 8}}]}
  flare:
    {loudness: -25, vary: 1.5, gap: 0.2, layers: [
      {noise: 0.9, pitch: [700, 900, 220], attack: 0.025, decay: 0.7, tremolo: [24, 0.45]},
      {tone: [1, 0.4], pitch: [150, 80], attack: 0.012, decay: 0.25, gain: 0.7},
      {noise: 2.5, pitch: 2000, attack: 0.001, decay: 0.018, gain: 0.5, scatter: {count: 10, over: 0.5, spread: 8}}]}
  smoulder:
    {loudness: -37, vary: 2, gap: 0.3, most: 2, layers: [
      {noise: 1, pitch: [1300, 500], attack: 0.06, decay: 0.5},
      {noise: 3, pitch: 1800, attack: 0.001, decay: 0.014, scatter: {count: 4, over: 0.4}}]}
  steam:
    {loudness: -28, vary: 1.5, gap: 0.2, most: 2, layers: [
      {noise: 1.1, pitch: [3800, 2300], lowpass: 5500, attack: 0.035, decay: 1, tremolo: [13, 0.2], gain: 0.7},
      {noise: 1, pitch: [500, 1100], attack: 0.03, decay: 0.5, gain: 0.8},
      {tone: 1, pitch: [700, 1200], decay: 0.04, gain: 0.5, scatter: {count: 9, over: 0.35, spread: 6}}]}
  freeze:
    {loudness: -27, vary: 1.5, gap: 0.12, room: 0.35, tail: 1, layers: [
      {modes: &glass [[1, 1, 1], [2.32, 0.45, 0.6], [4.25, 0.15, 0.35]], pitch: 1600, attack: 0.002, decay: 0.2, gain: 0.5, scatter: {count: 11, over: 0.36, spread: 7}},
      {noise: 3, pitch: [1200, 3200], attack: 0.12, decay: 0.25, tremolo: [45, 0.8], gain: 0.5},
      {fm: [1.41, 1.2], pitch: [330, 440], attack: 0.02, decay: 0.45, gain: 0.4}]}
  thaw:
    {loudness: -30, vary: 1.5, gap: 0.15, room: 0.25, layers: [
      {noise: 2, pitch: [1900, 900], attack: 0.002, decay: 0.07, gain: 0.8},
      {modes: *glass, pitch: [1150, 1000], attack: 0.002, decay: 0.16, gain: 0.5, scatter: {count: 5, over: 0.2}},
      {tone: 1, pitch: [600, 1100], decay: 0.08, at: 0.16, gain: 0.8, scatter: {count: 3, over: 0.3}}]}
  soak:
    {loudness: -33, takes: 3, vary: 2, gap: 0.2, most: 2, layers: [
      {noise: 1.6, pitch: [1300, 600], attack: 0.02, decay: 0.2, gain: 0.6},
      {tone: [1, 0.1], pitch: [520, 1000], decay: 0.09, scatter: {count: 5, over: 0.28, spread: 6}}]}
  poison:
    {loudness: -30, vary: 1.5, gap: 0.25, most: 2, layers: [
      {fm: [1.5, 1.2], pitch: [190, 330], attack: 0.012, decay: 0.15, scatter: {count: 6, over: 0.4}},
      {tone: [1, 0.4, 0.2], pitch: [311, 262], vibrato: [8, 0.9], attack: 0.08, decay: 0.6, gain: 0.3},
      {noise: 2, pitch: [1100, 600], attack: 0.08, decay: 0.4, gain: 0.2}]}
  blast:
    {loudness: -17, takes: 3, vary: 2.5, gap: 0.12, most: 4, room: 0.25, tail: 1.2, layers: [
      {tone: [1, 0.55, 0.3, 0.12], pitch: [135, 48], glide: 0.22, attack: 0.005, hold: 0.03, decay: 0.7, gain: 0.9},
      {noise: 0.6, pitch: [900, 150], glide: 0.35, lowpass: [4000, 700], attack: 0.005, hold: 0.06, decay: 0.95},
      {noise: 1, pitch: 100, attack: 0.08, decay: 1.3, tremolo: [11, 0.5], gain: 0.45},
      {noise: 3, pitch: 1200, attack: 0.002, decay: 0.04, at: 0.15, gain: 0.16, scatter: {count: 14, over: 0.75, spread: 9}}]}
  knock:
    {loudness: -28, takes: 3, vary: 2, layers: [
      {modes: [[1, 1, 1], [1.9, 0.6, 0.6], [3.1, 0.3, 0.4]], pitch: [260, 220], attack: 0.002, decay: 0.14},
      {noise: 1.2, pitch: [1100, 500], attack: 0.002, decay: 0.06, gain: 0.6}]}
  splash:
    {loudness: -25, takes: 3, vary: 1.5, gap: 0.12, layers: [
      {tone: [1, 0.2], pitch: [260, 170, 420], decay: 0.2, gain: 0.9},
      {noise: 0.9, pitch: [900, 2100, 1200], lowpass: 5000, attack: 0.02, decay: 0.5, tremolo: [24, 0.4], gain: 0.7},
      {tone: 1, pitch: [650, 1200], decay: 0.07, at: 0.08, gain: 0.5, scatter: {count: 11, over: 0.5, spread: 8}}]}
  fall:
    {loudness: -30, takes: 1, gap: 0.2, room: 0.4, tail: 1.2, layers: [
      {noise: 16, pitch: [1100, 330], glide: 0.8, attack: 0.08, hold: 0.15, decay: 1},
      {noise: 1.5, pitch: [800, 250], attack: 0.1, decay: 0.9, gain: 0.5}]}
  spend:
    {loudness: -35, vary: 2.5, gap: 0.22, most: 2, layers: [
      {noise: 1, pitch: [800, 300], attack: 0.025, decay: 0.35},
      {noise: 3, pitch: 1400, attack: 0.002, decay: 0.025, gain: 0.7, scatter: {count: 7, over: 0.3, spread: 7}}]}

  # The loudness of a loop is what it tends to as more and more things feed it.
  burning:
    {loudness: -32, loop: 7, layers: [
      {noise: 0.7, pitch: 260, vibrato: [1.3, 4], tremolo: [6, 0.6], held: true, gain: 0.26},
      {noise: 0.7, pitch: 1500, lowpass: 4000, tremolo: [9, 0.7], held: true, gain: 0.04},
      {noise: 2.5, pitch: 2100, attack: 0.001, decay: 0.014, gain: 1.1, scatter: {count: 61, over: 7, spread: 9}},
      {noise: 2.5, pitch: 2600, attack: 0.001, decay: 0.01, gain: 0.6, scatter: {count: 43, over: 7, spread: 7}},
      {noise: 4, pitch: 800, attack: 0.001, decay: 0.035, gain: 0.9, scatter: {count: 11, over: 7, spread: 7}}]}
  roaring:
    {loudness: -29, loop: 5, layers: [
      {noise: 0.7, pitch: 140, vibrato: [0.7, 3], tremolo: [4.5, 0.5], held: true},
      {noise: 1, pitch: 520, vibrato: [1.1, 6], tremolo: [13, 0.55], held: true, gain: 0.5}]}
  hissing:
    {loudness: -36, loop: 3, layers: [
      {noise: 1.2, pitch: 2900, lowpass: 5000, vibrato: [0.8, 1.5], tremolo: [5, 0.25], held: true, gain: 0.6},
      {noise: 1.2, pitch: 800, vibrato: [0.6, 2], tremolo: [3, 0.4], held: true, gain: 0.7}]}
  bubbling:
    {loudness: -39, loop: 6, room: 0.2, layers: [
      {tone: [1, 0.25], pitch: [200, 380], attack: 0.012, decay: 0.14, scatter: {count: 17, over: 6, spread: 7}},
      {tone: 1, pitch: [480, 760], attack: 0.006, decay: 0.06, gain: 0.4, scatter: {count: 13, over: 6}},
      {noise: 2, pitch: 600, vibrato: [0.4, 4], held: true, gain: 0.05}]}
  lapping:
    {loudness: -40, loop: 8, layers: [
      {noise: 1.3, pitch: [380, 900, 520], attack: 0.5, decay: 1.8, tremolo: [7, 0.4], scatter: {count: 7, over: 8, spread: 3}},
      {tone: 1, pitch: [480, 800], attack: 0.008, decay: 0.08, gain: 0.7, scatter: {count: 26, over: 8, spread: 8}},
      {noise: 0.8, pitch: 420, tremolo: [0.5, 0.4], held: true, gain: 0.3}]}
  blowing:
    {loudness: -34, loop: 4, layers: [
      {noise: 1, pitch: 520, vibrato: [0.5, 2], tremolo: [11, 0.3], held: true},
      {noise: 5, pitch: 170, tremolo: [11, 0.6], held: true, gain: 0.7},
      {noise: 9, pitch: 880, vibrato: [0.4, 1.5], held: true, gain: 0.15}]}
  pouring:
    {loudness: -34, loop: 4, layers: [
      {tone: 1, pitch: [700, 1150], attack: 0.004, decay: 0.05, scatter: {count: 190, over: 4, spread: 11}},
      {noise: 0.8, pitch: 1500, lowpass: 4500, tremolo: [17, 0.4], held: true, gain: 0.3}]}
  whirling:
    {loudness: -28, loop: 3, layers: [
      {noise: 3, pitch: 600, vibrato: [4, 6], tremolo: [4, 0.4], held: true},
      {noise: 14, pitch: 900, vibrato: [2.7, 3], held: true, gain: 0.35},
      {noise: 1, pitch: 200, held: true, gain: 0.6}]}
  rolling:
    {loudness: -26, loop: 3, layers: [
      {noise: 1.2, pitch: 115, tremolo: [6, 0.5], held: true},
      {modes: [[1, 1, 1], [1.6, 0.7, 0.7], [2.4, 0.4, 0.5]], pitch: 150, attack: 0.006, decay: 0.12, gain: 0.9, scatter: {count: 25, over: 3, spread: 4}},
      {noise: 2, pitch: 800, attack: 0.002, decay: 0.025, gain: 0.35, scatter: {count: 70, over: 3, spread: 8}}]}
  sliding:
    {loudness: -30, loop: 2, layers: [
      {noise: 1.2, pitch: 230, tremolo: [27, 0.5], held: true},
      {noise: 2, pitch: 850, attack: 0.003, decay: 0.03, gain: 0.6, scatter: {count: 110, over: 2, spread: 7}}]}
  running:
    {loudness: -31, loop: 2, layers: [
      {noise: 2.5, pitch: 150, tremolo: [9, 0.4], held: true},
      {modes: [[1, 1, 1], [2.7, 0.5, 0.5]], pitch: 520, attack: 0.002, decay: 0.05, gain: 1.4, notes: [C4, A3, C4, A3, C4, A3, C4, A3, C4, A3, C4, A3, C4, A3, C4, A3], every: 0.125},
      {noise: 3, pitch: 640, tremolo: [16, 0.6], held: true, gain: 0.2}]}
  # Notes that swell and are cut off, as they would be if played backward.
  rewinding:
    {loudness: -28, loop: 2.4, room: 0.4, tail: 1.2, layers: [
      {tone: [1, 0.35, 0.12], notes: [A5, G5, E5, D5, C5, A4, G5, E5, D5, C5, A4, G4], every: 0.2, vibrato: [6, 0.2], attack: 0.32, decay: 0.06, gain: 0.6},
      {noise: 2.5, pitch: [500, 1800], glide: 0.4, attack: 0.4, decay: 0.08, gain: 0.5, scatter: {count: 6, over: 2.4, spread: 3}},
      {noise: 12, pitch: A3, vibrato: [5, 0.6], held: true, gain: 0.4}]}
