format: 1

# The screens: wooden bars, a harp and small bells, on C D E G A.
sounds:
  cue-move:
    {loudness: -34, vary: 0.15, gap: 0.03, room: 0.1, tail: 0.4, layers: [
      {modes: &bar [[1, 1, 1], [3.93, 0.3, 0.4], [9.2, 0.05, 0.15]], pitch: E5, attack: 0.003, decay: 0.12},
      {modes: *bar, pitch: E4, attack: 0.003, decay: 0.09, gain: 0.5},
      {noise: 1.5, pitch: 1200, attack: 0.002, decay: 0.025, gain: 0.3}]}
  cue-accept:
    {loudness: -27, vary: 0.08, room: 0.25, layers: [
      {modes: *bar, notes: [G4, D5], every: 0.07, attack: 0.003, decay: 0.4},
      {pluck: 0.5, notes: [G5], at: 0.07, decay: 0.45, gain: 0.5}]}
  cue-back:
    {loudness: -29, vary: 0.08, room: 0.2, layers: [
      {modes: *bar, notes: [A4, D4], every: 0.07, attack: 0.003, decay: 0.3},
      {noise: 1.5, pitch: [1100, 500], attack: 0.02, decay: 0.14, gain: 0.2}]}
  cue-refuse:
    {loudness: -28, vary: 0.15, gap: 0.18, layers: [
      {pluck: 0.6, notes: [A3, G3], every: 0.1, lowpass: 900, attack: 0.005, decay: 0.18},
      {noise: 1.5, pitch: 330, notes: [C4, A3], every: 0.1, decay: 0.07, gain: 0.5}]}
  cue-toggle:
    {loudness: -31, vary: 0.15, gap: 0.04, room: 0.1, tail: 0.4, layers: [
      {modes: *bar, notes: [C5, G5], every: 0.04, attack: 0.002, decay: 0.1},
      {noise: 2, pitch: 1500, attack: 0.002, decay: 0.025, gain: 0.4}]}
  cue-slide:
    {loudness: -36, vary: 0.6, gap: 0.04, room: 0.08, tail: 0.3, layers: [
      {modes: [[1, 1, 1], [1.5, 0.6, 0.8], [2.76, 0.3, 0.4]], pitch: A5, attack: 0.002, decay: 0.05},
      {noise: 1.5, pitch: 700, attack: 0.002, decay: 0.035, gain: 0.6}]}
  cue-pause:
    {loudness: -29, vary: 0.05, takes: 1, room: 0.35, tail: 1.1, layers: [
      {pluck: 0.35, notes: [E5, A4, D4], every: 0.055, attack: 0.008, decay: 0.7},
      {noise: 1.5, pitch: [1200, 350], attack: 0.04, decay: 0.35, gain: 0.2}]}
  cue-count:
    {loudness: -28, vary: 0.03, room: 0.25, layers: [
      {modes: *bar, notes: [G4, G3], every: 0, attack: 0.003, decay: 0.4},
      {noise: 2, pitch: 1100, attack: 0.002, decay: 0.03, gain: 0.4}]}
  cue-go:
    {loudness: -25, vary: 0.03, takes: 1, room: 0.35, tail: 1.2, layers: [
      {modes: *bar, notes: [C4, G4, C5], every: 0.015, attack: 0.003, decay: 0.7},
      {pluck: 0.55, notes: [E5, G5], every: 0.04, at: 0.04, decay: 0.9, gain: 0.7}]}
  cue-discovery:
    {loudness: -24, vary: 0, takes: 1, gap: 0.5, room: 0.55, tail: 1.8, layers: [
      {modes: [[1, 1, 1], [2, 0.3, 0.6], [4.02, 0.1, 0.3]], notes: [D5, G5, A5, D6, E6], every: 0.085, decay: 1.2, gain: 0.7},
      {tone: [1, 0.3, 0.1], notes: [G3, D4, A4], every: 0, attack: 0.25, decay: 1.5, gain: 0.25},
      {noise: 4, pitch: [1800, 4200], attack: 0.3, decay: 0.6, gain: 0.05}]}
  cue-restart:
    {loudness: -27, vary: 0.05, takes: 1, room: 0.3, tail: 1, layers: [
      {tone: [1, 0.35, 0.12], notes: [A5, E5, D5, A4], every: 0.05, attack: 0.1, decay: 0.06, gain: 0.5},
      {noise: 2, pitch: [400, 1600], attack: 0.24, decay: 0.1, gain: 0.5},
      {modes: *bar, notes: [C4, G4], every: 0.01, at: 0.3, decay: 0.55}]}
  cue-skill:
    {loudness: -29, vary: 0.08, gap: 0.04, room: 0.3, layers: [
      {fm: [2, 0.9], notes: [A4, E5, A5], every: 0.035, attack: 0.005, decay: 0.3},
      {noise: 3, pitch: [900, 2400], attack: 0.04, decay: 0.14, gain: 0.25}]}
