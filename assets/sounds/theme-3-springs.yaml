format: 1

themes:
  # Rippling F lydian, for zither and hand pan.
  springs:
    beds:
      brook:
        {loudness: -43, loop: 9, room: 0.25, layers: [
          {tone: 1, pitch: [560, 900], attack: 0.006, decay: 0.07, scatter: {count: 260, over: 9, spread: 11}},
          {noise: 0.7, pitch: 800, lowpass: 3500, tremolo: [5, 0.3], held: true, gain: 0.35},
          {noise: 1, pitch: 200, tremolo: [0.3, 0.4], held: true, gain: 0.4}]}
    calls:
      drip:
        every: 6
        sound: {loudness: -40, vary: 4, room: 0.6, tail: 1.2, layers: [
          {tone: [1, 0.12], pitch: [800, 1500], attack: 0.003, decay: 0.09, scatter: {count: 2, over: 0.5}}]}
      vent:
        every: 19
        sound: {loudness: -42, takes: 1, vary: 3, room: 0.3, layers: [
          {noise: 1.2, pitch: [1300, 2600, 1800], lowpass: 4500, attack: 0.7, decay: 1.8},
          {noise: 1.2, pitch: 400, attack: 0.5, decay: 1.5, gain: 0.8}]}
      bamboo:
        every: 27
        sound: {loudness: -39, takes: 1, vary: 0.5, room: 0.55, tail: 1.4, layers: [
          {modes: [[1, 1, 1], [2.9, 0.5, 0.5], [5.1, 0.2, 0.3]], pitch: 520, attack: 0.002, decay: 0.14},
          {modes: [[1, 1, 1], [2.9, 0.5, 0.5]], pitch: 500, at: 0.22, attack: 0.002, decay: 0.1, gain: 0.35}]}
    music:
      tempo: 80
      key: F3
      scale: [0, 2, 4, 6, 7, 9, 11]
      room: 0.55
      tail: 2.8
      progressions:
        - [1, 2, 1, 2, 1, 2, 5, 1]
        - [1, 5, 6, 2, 1, 5, 2, 1]
        - [6, 3, 1, 5, 6, 3, 2, 1]
        - [1, 3, 2, 5, 1, 3, 6, 1]
      motifs: ["0 _ 1 2 4 _ _ _", "4 _ 2 _ 1 2 _ _", "0 _ _ 2 _ _ 1 _", ". . 2 1 0 _ 2 _", "2 _ _ _ 0 1 2 _", "0 2 4 _ _ _ . .", "2 _ _ 3 2 _ 0 _"]
      endings: ["0 _ _ _ _ _ . .", "2 1 0 _ _ _ . .", "-2 _ 1 _ 0 _ _ _"]
      parts:
        zither:
          {plays: melody, octave: 1, pan: 0.2, sound: {loudness: -31, layers: [
            {pluck: 0.65, pitch: [255, 261.6], glide: 0.05, lowpass: 3600, vibrato: [5, 0.05], decay: 2.6}]}}
        ocarina:
          {plays: melody, octave: 1, pan: -0.1, sound: {loudness: -35, layers: [
            {tone: [1, 0.1, 0.13], pitch: [256, 261.6], glide: 0.07, vibrato: [5.2, 0.1], attack: 0.06, decay: 0.16, held: true},
            {noise: 9, pitch: C5, attack: 0.04, decay: 0.15, held: true, gain: 0.08}]}}
        pan:
          {plays: figure, pan: -0.3, chance: 0.9, figures: ["0 . 2 3 . 2 4 .", "0 2 . 4 . 3 . 2", "0 . . 2 . . 3 .", "3 . 2 . 0 2 . ."],
           sound: {loudness: -36, layers: [{modes: [[1, 1, 1], [2, 0.5, 0.8], [2.99, 0.22, 0.5], [4.9, 0.04, 0.2]], attack: 0.007, decay: 1.7}]}}
        droplets:
          {plays: figure, octave: 2, pan: 0.5, chance: 0.45, figures: [". . . . . 2 . 1", ". . . 3 . . . .", ". 2 . . . . 0 ."],
           sound: {loudness: -43, layers: [{tone: [1, 0.15], pitch: [215, 261.6], glide: 0.025, decay: 0.5}]}}
        bass:
          {plays: figure, octave: -1, chance: 0.75, figures: ["0 _ _ _ _ _ . ."],
           sound: {loudness: -38, layers: [{tone: [1, 0.45, 0.15], attack: 0.05, decay: 4.5}]}}
        steam:
          {plays: chords, sound: {loudness: -45, layers: [
            {fm: [2, 0.5], vibrato: [0.5, 0.05], tremolo: [0.4, 0.3], attack: 1, decay: 1, held: true},
            {noise: 35, pitch: C6, attack: 1.4, decay: 1, held: true, gain: 0.15}]}}
