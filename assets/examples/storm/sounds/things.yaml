format: 1

families:
  metal:
    models: [metal-crate, generator, terminal]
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
