format: 1

# The hero's steps, acts and skills. Whatever has a tune keeps to C D E G A, which lie in every theme's scale.
sounds:
  step-grass:
    {loudness: -38, takes: 5, vary: 1.5, room: 0, layers: [
      {noise: 0.9, pitch: [2000, 1300], lowpass: 4500, attack: 0.012, decay: 0.13, gain: 0.6},
      {noise: 2, pitch: 3000, decay: 0.015, gain: 0.25, scatter: {count: 4, over: 0.06}},
      {noise: 1.2, pitch: [260, 150], attack: 0.006, decay: 0.09, gain: 1.2}]}
  step-dirt:
    {loudness: -37, takes: 5, vary: 1.5, room: 0, layers: [
      {noise: 1.2, pitch: [380, 190], decay: 0.1},
      {tone: [1, 0.3], pitch: [170, 105], decay: 0.08, gain: 0.6},
      {noise: 2, pitch: 1500, decay: 0.018, gain: 0.35, scatter: {count: 6, over: 0.07, spread: 7}}]}
  step-stone:
    {loudness: -36, takes: 5, vary: 1.5, room: 0.15, tail: 0.35, layers: [
      {modes: &stone [[1, 1, 1], [1.59, 0.7, 0.7], [2.41, 0.5, 0.5], [3.37, 0.3, 0.35], [4.9, 0.15, 0.2]], pitch: 430, attack: 0.002, decay: 0.055, gain: 0.6},
      {noise: 1.5, pitch: [1700, 1100], attack: 0.002, decay: 0.04, gain: 0.6},
      {noise: 1.5, pitch: 220, decay: 0.07, gain: 0.8}]}
  step-ice:
    {loudness: -37, takes: 5, vary: 2, room: 0.25, tail: 0.5, layers: [
      {modes: &glass [[1, 1, 1], [2.32, 0.45, 0.6], [4.25, 0.15, 0.35]], pitch: 1250, attack: 0.002, decay: 0.1, gain: 0.35},
      {noise: 3, pitch: 2800, decay: 0.014, gain: 0.4, scatter: {count: 5, over: 0.06}},
      {noise: 1.5, pitch: 300, decay: 0.06}]}
  wade:
    {loudness: -33, takes: 4, vary: 2, gap: 0.15, layers: [
      {noise: 1.3, pitch: [500, 1300, 800], attack: 0.05, decay: 0.3},
      {tone: 1, pitch: [480, 820], decay: 0.08, gain: 0.6, at: 0.03, scatter: {count: 6, over: 0.22, spread: 7}}]}
  tread:
    {loudness: -36, takes: 4, vary: 1.5, room: 0.1, tail: 0.3, layers: [
      {modes: *stone, pitch: 330, attack: 0.002, decay: 0.07, gain: 0.8},
      {noise: 1.5, pitch: [1300, 900], attack: 0.002, decay: 0.04, gain: 0.5}]}

  # A strike lands a tenth of a second after it begins.
  strike:
    {loudness: -27, takes: 3, vary: 1.2, layers: [
      {noise: 1.8, pitch: [500, 1900, 900], attack: 0.07, decay: 0.14},
      {tone: [1, 0.4, 0.15], pitch: [210, 110], at: 0.1, decay: 0.13, gain: 0.9},
      {noise: 1.2, pitch: 650, at: 0.1, attack: 0.002, decay: 0.06, gain: 0.7}]}
  hold-out:
    {loudness: -32, vary: 0.2, layers: [
      {noise: 1, pitch: [700, 1400], attack: 0.09, decay: 0.3, gain: 0.7},
      {pluck: 0.4, notes: [D4, A4], every: 0.11, attack: 0.02, decay: 0.5}]}
  lift:
    {loudness: -29, layers: [
      {tone: [1, 0.35, 0.12], pitch: [210, 400], attack: 0.03, decay: 0.2},
      {noise: 1.1, pitch: [600, 1600], attack: 0.05, decay: 0.16, gain: 0.5}]}
  drop:
    {loudness: -31, layers: [
      {tone: [1, 0.35, 0.12], pitch: [370, 200], attack: 0.025, decay: 0.2},
      {noise: 1.1, pitch: [1400, 500], attack: 0.04, decay: 0.18, gain: 0.5}]}
  throw:
    {loudness: -27, vary: 1.2, layers: [
      {noise: 2.2, pitch: [400, 1500, 1000], attack: 0.08, decay: 0.34, tremolo: [14, 0.35]},
      {tone: [1, 0.3], pitch: [190, 430], attack: 0.02, decay: 0.18, gain: 0.5}]}
  push:
    {loudness: -30, vary: 1.2, layers: [
      {tone: [1, 0.6, 0.3, 0.15], pitch: [140, 105], attack: 0.012, decay: 0.2},
      {noise: 1.2, pitch: [420, 260], attack: 0.03, decay: 0.25, gain: 0.7}]}

  # The breath before any skill.
  cast:
    {loudness: -34, vary: 0.2, room: 0.3, layers: [
      {noise: 3, pitch: [700, 2200], attack: 0.11, decay: 0.1, gain: 0.7},
      {fm: [2, 0.8], notes: [G5, D6], every: 0.05, attack: 0.02, decay: 0.25, gain: 0.5}]}
  cast-wind:
    {loudness: -23, gap: 0.15, layers: [
      {noise: 1.4, pitch: [350, 1100, 500], attack: 0.1, hold: 0.08, decay: 0.8, tremolo: [9, 0.25]},
      {noise: 12, pitch: [600, 1050, 700], attack: 0.15, decay: 0.8, gain: 0.5},
      {noise: 0.8, pitch: [1800, 3000], lowpass: 5000, attack: 0.06, decay: 0.5, gain: 0.18}]}
  cast-heat:
    {loudness: -23, layers: [
      {noise: 0.9, pitch: [200, 800, 350], attack: 0.04, decay: 0.6, tremolo: [22, 0.45]},
      {tone: [1, 0.5, 0.25], pitch: [110, 196], attack: 0.02, decay: 0.35, gain: 0.6},
      {noise: 2.5, pitch: 2300, attack: 0.001, decay: 0.018, gain: 0.6, scatter: {count: 12, over: 0.5, spread: 8}}]}
  cast-cold:
    {loudness: -25, vary: 0.2, takes: 1, room: 0.45, tail: 1.3, layers: [
      {modes: *glass, notes: [E6, D6, A5, G5, E5], every: 0.04, decay: 0.6, gain: 0.5},
      {noise: 2.5, pitch: [3600, 1400], attack: 0.03, decay: 0.55, gain: 0.4},
      {noise: 1.2, pitch: [700, 400], attack: 0.03, decay: 0.3, gain: 0.4}]}
  cast-water:
    {loudness: -24, takes: 1, layers: [
      {noise: 1.2, pitch: [600, 1900, 1100], attack: 0.05, decay: 0.5, tremolo: [18, 0.4]},
      {tone: 1, pitch: [500, 950], decay: 0.08, gain: 0.8, scatter: {count: 14, over: 0.45, spread: 8}}]}
  cast-poison:
    {loudness: -25, takes: 1, layers: [
      {noise: 2, pitch: [1400, 500], attack: 0.06, decay: 0.5, gain: 0.6},
      {fm: [1.5, 1.4], pitch: [200, 340], attack: 0.012, decay: 0.14, scatter: {count: 9, over: 0.45}}]}
  shoot-heat:
    {loudness: -23, layers: [
      {fm: [0.5, 2], pitch: [760, 190], lowpass: 2400, attack: 0.008, decay: 0.36, gain: 0.7},
      {noise: 1.4, pitch: [1900, 420], attack: 0.02, decay: 0.55, tremolo: [30, 0.4]},
      {noise: 2.5, pitch: 2300, attack: 0.001, decay: 0.016, gain: 0.4, scatter: {count: 8, over: 0.4}}]}
  shoot-wind:
    {loudness: -24, takes: 1, room: 0.25, layers: [
      {noise: 3, pitch: [260, 1100], vibrato: [7, 4], attack: 0.18, decay: 0.85},
      {noise: 22, pitch: [G4, G5], vibrato: [7, 1], attack: 0.2, decay: 0.8, gain: 0.6}]}

  win:
    {loudness: -20, vary: 0, takes: 1, room: 0.5, tail: 2, layers: [
      {pluck: 0.6, notes: [C4, G4, C5, D5, E5, G5, A5, C6], every: 0.075, decay: 1.5, gain: 0.8},
      {modes: [[1, 1, 1], [2, 0.3, 0.6], [3.01, 0.12, 0.4]], notes: [G5, C6, E6], every: 0.03, at: 0.68, decay: 2.2, gain: 0.45},
      {tone: [1, 0.4, 0.2, 0.08], notes: [C3, G3, E4, G4], every: 0, vibrato: [4.5, 0.05], at: 0.2, attack: 0.5, hold: 0.3, decay: 2.2, gain: 0.22}]}
  defeat:
    {loudness: -23, vary: 0, takes: 1, room: 0.45, tail: 1.8, layers: [
      {pluck: 0.45, notes: [E5, C5, A4, E4], every: 0.2, at: 0.15, decay: 1.3},
      {tone: [1, 0.5, 0.25, 0.1], notes: [A2, E3, C4], every: 0, lowpass: [1200, 300], at: 0.6, attack: 0.25, decay: 2, gain: 0.4}]}
  lost:
    {loudness: -23, vary: 0, takes: 1, room: 0.5, tail: 1.8, layers: [
      {fm: [3.5, 0.7], notes: [A5, E5, D5], every: 0.26, at: 0.2, decay: 1.5, gain: 0.7},
      {tone: [1, 0.45, 0.2], notes: [D3, A3, E4], every: 0, vibrato: [3, 0.12], at: 0.6, attack: 0.3, decay: 1.9, gain: 0.35}]}
