format: 1

# Windfall: a harp, wooden bars and small bells, on C D E G A.
sounds:
  # Heard every second or two, so it is quiet, short and dull at the top, and never quite the same.
  catch:
    {loudness: -30, vary: 0.2, takes: 3, gap: 0.05, room: 0.15, tail: 0.5, layers: [
      {pluck: 0.35, pitch: G5, lowpass: 2600, attack: 0.004, decay: 0.24},
      {tone: [1, 0.12], pitch: G4, attack: 0.005, decay: 0.16, gain: 0.5}]}
  heal:
    {loudness: -26, vary: 0.05, takes: 1, gap: 0.2, room: 0.4, tail: 1.2, layers: [
      {tone: [1, 0.3, 0.08], notes: [E4, G4, C5, E5], every: 0.08, attack: 0.03, decay: 0.55},
      {tone: [1, 0.35, 0.1], notes: [C3, G3], every: 0, lowpass: [400, 1200], attack: 0.15, decay: 0.8, gain: 0.35}]}
  power:
    {loudness: -26, vary: 0.05, takes: 1, gap: 0.2, room: 0.5, tail: 1.4, layers: [
      {fm: [2, 0.6], notes: [A4, D5, E5, A5, D6, E6], every: 0.04, tremolo: [13, 0.35], attack: 0.01, decay: 0.7},
      {tone: 1, notes: [A5, E6], every: 0, vibrato: [6, 0.12], tremolo: [17, 0.6], at: 0.12, attack: 0.15, decay: 0.7, gain: 0.25},
      {noise: 4, pitch: [1600, 4000], attack: 0.2, decay: 0.5, gain: 0.08}]}
  tier:
    {loudness: -23, vary: 0, takes: 1, gap: 0.5, room: 0.4, tail: 1.4, layers: [
      {tone: &horn [1, 0.5, 0.25, 0.1], notes: [G4, C5], every: 0.14, lowpass: 2000, attack: 0.015, hold: 0.05, decay: 0.16},
      {tone: *horn, pitch: G5, lowpass: 2400, vibrato: [5, 0.06], at: 0.28, attack: 0.02, hold: 0.16, decay: 0.8},
      {modes: [[1, 1, 1], [3.93, 0.3, 0.4]], notes: [G4, C5, G5], every: 0.14, attack: 0.003, decay: 0.45, gain: 0.6},
      {tone: [1, 0.3, 0.1], notes: [C4, E4], every: 0, at: 0.28, attack: 0.04, decay: 0.9, gain: 0.3}]}
  gust:
    {loudness: -27, vary: 1, gap: 1, most: 1, room: 0.15, layers: [
      {noise: 1.2, pitch: [280, 850, 380], glide: 1.5, lowpass: 2400, tremolo: [6, 0.2], attack: 0.6, hold: 0.2, decay: 0.7},
      {noise: 10, pitch: [480, 900, 600], glide: 1.5, attack: 0.7, hold: 0.1, decay: 0.7, gain: 0.3},
      {noise: 1, pitch: 170, attack: 0.5, hold: 0.3, decay: 0.7, gain: 0.4}]}
