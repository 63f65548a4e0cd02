format: 1

# What things are made of. A model that is not listed gets the family that suits its body.
families:
  wood:
    models: [crate, branch, bridge, wooden-fence, pine, oak, maple]
    suits: light
    sounds:
      bump:
        {loudness: -25, takes: 3, vary: 1.5, layers: [
          {modes: &plank [[1, 1, 1], [1.72, 0.6, 0.7], [2.76, 0.55, 0.5], [4.1, 0.3, 0.3], [5.4, 0.15, 0.2]], pitch: 185, attack: 0.002, decay: 0.2},
          {noise: 1.2, pitch: [900, 400], attack: 0.002, decay: 0.05, gain: 0.6}]}
      tread:
        {loudness: -34, takes: 4, vary: 1.5, room: 0.08, tail: 0.3, layers: [
          {modes: *plank, pitch: 230, attack: 0.003, decay: 0.12},
          {noise: 1.5, pitch: 1000, attack: 0.002, decay: 0.03, gain: 0.4}]}
      break:
        {loudness: -23, vary: 1.5, layers: [
          {noise: 1.2, pitch: [1600, 600], attack: 0.002, decay: 0.16, tremolo: [60, 0.7]},
          {modes: *plank, pitch: 150, attack: 0.002, decay: 0.25},
          {modes: *plank, pitch: 400, attack: 0.002, decay: 0.1, gain: 0.6, at: 0.04, scatter: {count: 8, over: 0.42, spread: 7}}]}
      spend:
        {loudness: -31, vary: 2, gap: 0.2, layers: [
          {noise: 1, pitch: [650, 240], attack: 0.03, decay: 0.45},
          {modes: *plank, pitch: 300, attack: 0.003, decay: 0.08, gain: 0.7, scatter: {count: 6, over: 0.35, spread: 6}}]}
      sliding:
        {loudness: -30, loop: 2, layers: [
          {noise: 4, pitch: 200, tremolo: [33, 0.7], held: true},
          {noise: 5, pitch: 510, vibrato: [3, 1.5], tremolo: [41, 0.7], held: true, gain: 0.7},
          {noise: 1, pitch: 1200, tremolo: [23, 0.5], held: true, gain: 0.2}]}

  stone:
    models: [block, boulder, cracked-wall, rubble, standing-stone, stairs, brazier, fence]
    suits: heavy
    sounds:
      bump:
        {loudness: -25, takes: 3, vary: 1.5, layers: [
          {tone: [1, 0.5, 0.2], pitch: [150, 90], attack: 0.003, decay: 0.24},
          {modes: &stone [[1, 1, 1], [1.59, 0.7, 0.7], [2.41, 0.5, 0.5], [3.37, 0.3, 0.35]], pitch: 380, attack: 0.002, decay: 0.08, gain: 0.6},
          {noise: 0.9, pitch: [700, 250], attack: 0.002, decay: 0.18, gain: 0.7}]}
      break:
        {loudness: -21, vary: 1.5, room: 0.2, layers: [
          {noise: 0.8, pitch: [600, 140], decay: 0.9, tremolo: [17, 0.5]},
          {modes: *stone, pitch: 210, attack: 0.003, decay: 0.14, gain: 0.8, scatter: {count: 9, over: 0.6, spread: 6}},
          {noise: 3, pitch: 1200, attack: 0.002, decay: 0.035, gain: 0.5, scatter: {count: 22, over: 0.85, spread: 8}}]}

  clay:
    models: [pot, water-pot]
    suits: vessel
    sounds:
      bump:
        {loudness: -26, takes: 3, vary: 1.5, layers: [
          {modes: &clay [[1, 1, 1], [2.14, 0.55, 0.6], [3.43, 0.3, 0.4], [5.1, 0.1, 0.25]], pitch: 440, attack: 0.002, decay: 0.16},
          {tone: 1, pitch: [220, 190], decay: 0.13, gain: 0.6},
          {noise: 2, pitch: 1400, attack: 0.001, decay: 0.025, gain: 0.4}]}
      break:
        {loudness: -23, takes: 3, vary: 1.5, layers: [
          {tone: [1, 0.3], pitch: [300, 170], attack: 0.002, decay: 0.13},
          {noise: 1.2, pitch: [2200, 1100], attack: 0.002, decay: 0.14, gain: 0.7},
          {modes: *clay, pitch: 1100, attack: 0.001, decay: 0.1, gain: 0.6, at: 0.015, scatter: {count: 12, over: 0.42, spread: 7}}]}

  crystal:
    models: [relic, ice-block, jar, blight]
    sounds:
      bump:
        {loudness: -27, vary: 1.2, room: 0.25, layers: [
          {modes: &glass [[1, 1, 1], [2.32, 0.45, 0.6], [4.25, 0.15, 0.35]], pitch: 880, attack: 0.002, decay: 0.4, gain: 0.6},
          {noise: 1.5, pitch: [380, 220], attack: 0.002, decay: 0.1}]}
      tread:
        {loudness: -37, takes: 3, vary: 2, layers: [
          {modes: *glass, pitch: 980, attack: 0.002, decay: 0.1, gain: 0.4},
          {noise: 1.5, pitch: 300, decay: 0.06}]}
      break:
        {loudness: -23, takes: 1, room: 0.4, tail: 1.3, layers: [
          {noise: 1.3, pitch: [2600, 1200], attack: 0.002, decay: 0.2, gain: 0.7},
          {tone: [1, 0.3], pitch: [330, 200], attack: 0.002, decay: 0.14, gain: 0.8},
          {modes: *glass, pitch: 1500, attack: 0.001, decay: 0.4, gain: 0.5, scatter: {count: 15, over: 0.6, spread: 8}}]}
      spend:
        {loudness: -32, takes: 1, layers: [
          {noise: 1.5, pitch: [1200, 500], attack: 0.03, decay: 0.35, gain: 0.5},
          {tone: 1, pitch: [520, 950], decay: 0.09, scatter: {count: 7, over: 0.45, spread: 6}}]}
      sliding:
        {loudness: -33, loop: 2, layers: [
          {noise: 1.5, pitch: 1700, lowpass: 4000, tremolo: [12, 0.3], held: true, gain: 0.6},
          {noise: 14, pitch: 880, vibrato: [2, 0.4], held: true, gain: 0.4},
          {noise: 1.5, pitch: 280, tremolo: [21, 0.3], held: true, gain: 0.7}]}

  leaf:
    models: [dry-grass, bramble]
    suits: plant
    sounds:
      knock: &rustle
        {loudness: -32, vary: 2, gap: 0.1, layers: [
          {noise: 1, pitch: [2300, 1300], lowpass: 5000, attack: 0.015, decay: 0.22, tremolo: [38, 0.6]},
          {noise: 1.5, pitch: 400, decay: 0.09, gain: 0.8}]}
      bump: *rustle
      break:
        {loudness: -29, vary: 2, layers: [
          {noise: 1.6, pitch: [1500, 3000], lowpass: 5500, attack: 0.008, decay: 0.12},
          {noise: 2, pitch: 2000, attack: 0.004, decay: 0.04, gain: 0.7, scatter: {count: 12, over: 0.3, spread: 7}},
          {noise: 1.5, pitch: 450, decay: 0.1, gain: 0.7}]}

  air:
    suits: vapour
    sounds:
      break: &sigh
        {loudness: -33, takes: 1, vary: 2, gap: 0.2, layers: [
          {noise: 1.6, pitch: [900, 300], attack: 0.05, decay: 0.55},
          {noise: 9, pitch: [700, 420], attack: 0.06, decay: 0.5, gain: 0.4}]}
      spend: *sigh

  flesh:
    suits: flesh
    sounds:
      bump:
        {loudness: -27, vary: 1.5, layers: [
          {tone: [1, 0.45, 0.15], pitch: [170, 85], attack: 0.005, decay: 0.2},
          {noise: 1, pitch: [520, 220], attack: 0.005, decay: 0.16, gain: 0.7}]}
      step:
        {loudness: -42, takes: 3, vary: 2, gap: 0.12, most: 2, room: 0, layers: [
          {noise: 1.5, pitch: [420, 230], attack: 0.005, decay: 0.08},
          {noise: 1.2, pitch: 1500, attack: 0.008, decay: 0.06, gain: 0.2}]}
      hurt:
        {loudness: -25, vary: 1.5, layers: [
          {tone: [1, 0.7, 0.5, 0.35, 0.25, 0.15], pitch: [230, 150], formants: [520, 1000], attack: 0.012, decay: 0.32},
          {noise: 1.2, pitch: [600, 250], decay: 0.12, gain: 0.8}]}
      break: &vanish
        {loudness: -25, takes: 1, room: 0.3, layers: [
          {tone: [1, 0.5, 0.3, 0.15], pitch: [330, 110], vibrato: [11, 0.8], attack: 0.01, decay: 0.6, gain: 0.7},
          {noise: 1.1, pitch: [1200, 300], attack: 0.015, decay: 0.5}]}
      spend: *vanish
  metal:
    models: [metal-crate, generator, terminal, rod, cable, beetle, lantern]
    sounds:
      bump:
        {loudness: -25, takes: 3, vary: 1.2, room: 0.2, layers: [
          {modes: &sheet [[1, 1, 1], [1.47, 0.8, 0.8], [2.09, 0.7, 0.7], [2.56, 0.5, 0.6], [3.9, 0.35, 0.4], [5.4, 0.2, 0.3]], pitch: 230, attack: 0.002, decay: 0.55, gain: 0.7},
          {tone: [1, 0.4], pitch: [140, 90], attack: 0.003, decay: 0.18},
          {noise: 1.2, pitch: [1800, 900], attack: 0.001, decay: 0.05, gain: 0.5}]}
      tread:
        {loudness: -35, takes: 4, vary: 1.2, layers: [
          {modes: *sheet, pitch: 340, attack: 0.004, decay: 0.16, gain: 0.7},
          {noise: 1.5, pitch: [1700, 1100], attack: 0.003, decay: 0.03, gain: 0.5}]}
      sliding:
        {loudness: -30, loop: 2, layers: [
          {noise: 1.2, pitch: 210, tremolo: [27, 0.5], held: true},
          {modes: *sheet, pitch: 460, attack: 0.003, decay: 0.09, gain: 0.3, scatter: {count: 60, over: 2, spread: 0.4}},
          {noise: 18, pitch: 1250, vibrato: [3, 0.6], tremolo: [19, 0.7], held: true, gain: 0.25}]}
      # A switch that closes, and a hum that winds up or down.
      on:
        {loudness: -26, vary: 0.2, takes: 1, room: 0.25, layers: [
          {modes: *sheet, notes: [A4, D5], every: 0.04, attack: 0.004, decay: 0.06},
          {fm: [1, 4], pitch: [G2, G3], glide: 0.25, at: 0.04, attack: 0.1, hold: 0.1, decay: 0.45, gain: 0.45},
          {fm: [2, 0.7], notes: [G5, D6], every: 0.08, at: 0.2, decay: 0.5, gain: 0.3}]}
      off:
        {loudness: -30, vary: 0.2, takes: 1, layers: [
          {modes: *sheet, notes: [D5, A4], every: 0.04, attack: 0.004, decay: 0.06},
          {fm: [1, 4], pitch: [G3, 60], attack: 0.01, hold: 0.05, decay: 0.7, gain: 0.5}]}
