format: 1

# Charge, and the blight.
elements:
  charged: {cast: zap, hit: shock, spout: hum, live: crackle}

looks:
  shock: {starts: spit}
  stars: {starts: shock, held: twinkle}
  tingle: {starts: fizzle}
  glow: {starts: wind-up, held: crackle}
  spores: {starts: crust}
  relief: {starts: relief}

sounds:
  # A snap, a buzzing arc that falls in pitch, and the sparks that it sheds.
  zap:
    {loudness: -23, takes: 3, vary: 1.2, room: 0.2, layers: [
      {noise: 0.8, pitch: [3200, 1400], lowpass: 5500, attack: 0.001, decay: 0.06, gain: 0.9},
      {fm: [0.5, 7], pitch: [1500, 420, 240], glide: 0.16, lowpass: 5000, attack: 0.002, hold: 0.04, decay: 0.3, vibrato: [47, 2.5], tremolo: [61, 0.6], gain: 0.6},
      {fm: [1, 9], pitch: [150, 100], lowpass: [4000, 1200], attack: 0.004, hold: 0.09, decay: 0.34, tremolo: [33, 0.6], gain: 0.55},
      {tone: [1, 0.4], pitch: [190, 70], attack: 0.002, decay: 0.14, gain: 0.7},
      {noise: 3, pitch: 3000, lowpass: 5500, attack: 0.001, decay: 0.008, at: 0.05, gain: 0.9, scatter: {count: 18, over: 0.42, spread: 7}}]}
  # A dry, stuttering buzz, for a creature that is stunned.
  shock:
    {loudness: -25, takes: 4, vary: 2, gap: 0.13, layers: [
      {noise: 1, pitch: [2800, 1600], lowpass: 5500, attack: 0.001, decay: 0.035, gain: 0.8},
      {fm: [1, 12], pitch: [135, 115], lowpass: [4500, 2000], attack: 0.002, hold: 0.1, decay: 0.14, vibrato: [31, 1.5], tremolo: [43, 0.85], gain: 0.7},
      {fm: [1.41, 3], pitch: [1900, 600], glide: 0.06, lowpass: 5000, attack: 0.001, decay: 0.12, gain: 0.35},
      {noise: 3, pitch: 3000, lowpass: 5500, attack: 0.001, decay: 0.007, gain: 0.9, scatter: {count: 10, over: 0.26, spread: 6}}]}
  # Faint and seldom, as a steady current shocks everything in it once a second.
  spit:
    {loudness: -36, takes: 6, vary: 3, gap: 0.4, most: 2, layers: [
      {fm: [1, 12], pitch: [170, 130], lowpass: 4500, attack: 0.002, hold: 0.02, decay: 0.07, tremolo: [67, 0.9], gain: 0.5},
      {noise: 3, pitch: 3000, lowpass: 5500, attack: 0.001, decay: 0.008, scatter: {count: 5, over: 0.11, spread: 6}}]}
  fizzle:
    {loudness: -35, takes: 1, gap: 0.3, layers: [
      {noise: 2, pitch: [2600, 700], lowpass: 5000, tremolo: [40, 0.8], attack: 0.01, decay: 0.3},
      {tone: [1, 0.3], pitch: [520, 200], attack: 0.01, decay: 0.25, gain: 0.4}]}
  wind-up:
    {loudness: -27, takes: 1, gap: 0.2, layers: [
      {fm: [1, 3], pitch: [180, 720], glide: 0.3, lowpass: 4000, tremolo: [28, 0.4], attack: 0.05, hold: 0.2, decay: 0.25}]}
  crust:
    {loudness: -29, takes: 1, gap: 0.2, layers: [
      {noise: 2.5, pitch: 900, attack: 0.003, decay: 0.03, scatter: {count: 12, over: 0.35, spread: 5}},
      {tone: [1, 0.5], pitch: [150, 100], attack: 0.05, decay: 0.35, gain: 0.5}]}
  relief:
    {loudness: -24, takes: 1, vary: 0, gap: 0.3, room: 0.45, tail: 1.2, layers: [
      {modes: [[1, 1, 1], [2, 0.3, 0.6]], notes: [C5, G5, C6, E6], every: 0.1, attack: 0.004, decay: 0.9},
      {noise: 2, pitch: [1600, 500], attack: 0.08, decay: 0.6, gain: 0.15}]}

  # Fire pops over a low roar. This ticks and fizzes over a thin buzz.
  crackle:
    {loudness: -34, loop: 7, layers: [
      {fm: [1, 14], pitch: 100, formants: [1400, 2900], lowpass: 5000, vibrato: [3, 0.2], tremolo: [13, 0.8], held: true, gain: 0.05},
      {fm: [1, 16], pitch: 130, lowpass: 5000, attack: 0.002, hold: 0.035, decay: 0.06, tremolo: [70, 0.9], gain: 0.3, scatter: {count: 19, over: 7, spread: 5}},
      {noise: 3, pitch: 3100, lowpass: 5500, attack: 0.001, decay: 0.006, gain: 0.8, scatter: {count: 170, over: 7, spread: 6}},
      {noise: 2, pitch: 2600, lowpass: 5000, attack: 0.01, decay: 0.16, tremolo: [100, 1], gain: 0.3, scatter: {count: 13, over: 7, spread: 4}},
      {fm: [1.41, 2], pitch: [2400, 900], lowpass: 5000, attack: 0.001, decay: 0.03, gain: 0.45, scatter: {count: 8, over: 7, spread: 5}}]}
  # Each tone fits the loop a quarter of a wave over, so that it neither swells nor dips where its ends overlap.
  hum:
    {loudness: -35, loop: 4, layers: [
      {tone: [1, 0, 0.5, 0, 0.22, 0, 0.1, 0, 0.05], pitch: 98.0625, tremolo: [6, 0.15], held: true},
      {tone: [1, 0, 0.25, 0, 0.08], pitch: 196.5625, tremolo: [1.5, 0.25], held: true, gain: 0.6},
      {noise: 30, pitch: G6, vibrato: [0.5, 0.15], held: true, gain: 0.03},
      {noise: 2, pitch: 900, attack: 0.01, decay: 0.07, gain: 0.16, scatter: {count: 48, over: 4, spread: 1}}]}
  twinkle:
    {loudness: -31, loop: 1.8, room: 0.35, layers: [
      {modes: [[1, 1, 1], [2.76, 0.2, 0.4]], notes: [E6, A6, G6, D6, E6, C7, A6, G6, D6], every: 0.2, vibrato: [6, 0.3], decay: 0.3}]}
