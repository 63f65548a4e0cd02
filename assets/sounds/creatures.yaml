format: 1

# Voices. A model that is not listed gets the one that suits its behaviour, and for the rest that of flesh.
families:
  hero:
    suits: hero
    sounds:
      hurt:
        {loudness: -22, vary: 1, gap: 0.2, layers: [
          {tone: [1, 0.5, 0.3, 0.15, 0.08], pitch: [470, 520, 300], formants: [600, 1100], attack: 0.01, decay: 0.34, gain: 0.7},
          {tone: [1, 0.4], pitch: [170, 80], decay: 0.2},
          {noise: 1.2, pitch: [900, 300], attack: 0.003, decay: 0.12, gain: 0.6}]}

  sheep:
    models: [sheep, shorn-sheep, lamb]
    suits: grazer
    sounds:
      call:
        {loudness: -33, takes: 3, vary: 2, gap: 3, most: 1, room: 0.2, layers: [
          {tone: &throat [1, 0.8, 0.65, 0.55, 0.45, 0.4, 0.33, 0.27, 0.2, 0.15, 0.1, 0.07], pitch: [270, 310, 300, 265], formants: [720, 1750], lowpass: [700, 3000, 2600, 1500], vibrato: [8.5, 0.7], tremolo: [8.5, 0.6], attack: 0.06, hold: 0.32, decay: 0.35},
          {noise: 2, pitch: 1600, attack: 0.08, hold: 0.25, decay: 0.3, gain: 0.05}]}
      panic: &bleat
        {loudness: -26, vary: 2, gap: 0.55, most: 2, layers: [
          {tone: *throat, pitch: [350, 440, 420, 370], formants: [850, 1850], lowpass: [1000, 3200, 3000, 1800], vibrato: [11, 0.9], tremolo: [11, 0.6], attack: 0.03, hold: 0.24, decay: 0.25},
          {noise: 2, pitch: 1800, attack: 0.04, hold: 0.2, decay: 0.2, gain: 0.06}]}
      notice: *bleat
      knock: *bleat
      hurt: *bleat

  sentry:
    suits: hunter
    sounds:
      notice:
        {loudness: -24, vary: 0.3, gap: 0.3, room: 0.3, layers: [
          {fm: [2, 1.3], pitch: [245, 262], glide: 0.04, notes: [A4, E5], every: 0.09, attack: 0.008, decay: 0.45},
          {tone: [1, 0.6, 0.3], pitch: [110, 165], attack: 0.03, decay: 0.35, gain: 0.6}]}
      call:
        {loudness: -37, vary: 1.5, gap: 4, most: 1, room: 0.3, layers: [
          {tone: [1, 0.5, 0.35, 0.15], pitch: [165, 185, 147], formants: [400, 800], vibrato: [5, 0.3], attack: 0.15, hold: 0.15, decay: 0.5},
          {noise: 4, pitch: 700, attack: 0.2, decay: 0.5, gain: 0.2}]}

  bloater:
    models: bloater
    sounds:
      notice:
        {loudness: -25, gap: 0.3, layers: [
          {tone: *throat, pitch: [95, 120, 190], formants: [380, 850], lowpass: 1600, tremolo: [24, 0.8], attack: 0.04, hold: 0.2, decay: 0.25},
          {tone: 1, pitch: [300, 560], decay: 0.09, gain: 0.6, scatter: {count: 4, over: 0.35}}]}
      call:
        {loudness: -36, vary: 2, gap: 4, most: 1, layers: [
          {tone: *throat, pitch: [100, 82], formants: [330, 750], lowpass: 1200, tremolo: [19, 0.9], attack: 0.08, hold: 0.15, decay: 0.35},
          {tone: 1, pitch: [230, 420], decay: 0.1, gain: 0.5, scatter: {count: 3, over: 0.5}}]}
      break:
        {loudness: -24, takes: 1, layers: [
          {tone: [1, 0.3], pitch: [180, 620], decay: 0.12},
          {tone: *throat, pitch: [210, 80], lowpass: [1500, 400], tremolo: [30, 0.8], at: 0.06, attack: 0.02, decay: 0.6, gain: 0.5},
          {noise: 1.2, pitch: [1500, 450], attack: 0.01, decay: 0.5, gain: 0.5}]}

  ram:
    suits: charger
    sounds:
      notice:
        {loudness: -24, gap: 0.3, layers: [
          {noise: 1.8, pitch: [1100, 600], notes: [C4, D4], every: 0.2, tremolo: [36, 0.6], attack: 0.02, decay: 0.22},
          {tone: *throat, pitch: [90, 125], formants: [450, 950], lowpass: 1500, tremolo: [17, 0.6], at: 0.35, attack: 0.15, hold: 0.3, decay: 0.4, gain: 0.45}]}
      charge:
        {loudness: -21, gap: 0.3, layers: [
          {tone: *throat, pitch: [130, 185, 140], formants: [620, 1250], lowpass: 2200, vibrato: [12, 0.6], tremolo: [12, 0.4], attack: 0.03, hold: 0.22, decay: 0.4, gain: 0.6},
          {noise: 1.2, pitch: [250, 800, 400], attack: 0.15, decay: 0.6, gain: 0.6}]}
      step:
        {loudness: -33, takes: 3, vary: 2, gap: 0.08, room: 0, layers: [
          {modes: [[1, 1, 1], [2.2, 0.6, 0.5], [3.9, 0.3, 0.3]], pitch: [190, 150], attack: 0.003, decay: 0.1},
          {noise: 1.2, pitch: [700, 300], attack: 0.003, decay: 0.07, gain: 0.6}]}
