format: 1

themes:
  # Wind and far thunder, under a slow tune in D harmonic minor. It stays low, to leave the treble to the sparks.
  storm:
    beds:
      gale:
        {loudness: -43, loop: 11, layers: [
          {noise: 1, pitch: 280, vibrato: [0.16, 5], tremolo: [0.23, 0.7], held: true},
          {noise: 10, pitch: 560, vibrato: [0.12, 3], tremolo: [0.17, 0.9], held: true, gain: 0.3}]}
    calls:
      thunder:
        every: 17
        sound: {loudness: -39, vary: 3, room: 0.6, tail: 2.5, layers: [
          {noise: 0.8, pitch: [220, 90], lowpass: [900, 300], attack: 0.12, decay: 1.6, tremolo: [9, 0.7], scatter: {count: 6, over: 2, spread: 4}},
          {noise: 1, pitch: 80, attack: 0.5, decay: 4, tremolo: [3, 0.5], gain: 0.6}]}
    music:
      tempo: 72
      key: D3
      scale: [0, 2, 3, 5, 7, 8, 11]
      room: 0.5
      tail: 3
      progressions:
        - [1, 6, 4, 5, 1, 6, 5, 1]
        - [1, 4, 6, 5, 1, 4, 5, 1]
        - [6, 4, 1, 5, 6, 4, 5, 1]
      motifs: ["0 _ _ 1 2 _ _ _", "4 _ 3 _ 2 _ _ .", ". 0 2 _ 1 _ 0 _", "2 _ _ _ 0 _ -1 _"]
      endings: ["0 _ _ _ _ _ . .", "2 _ 1 _ 0 _ _ ."]
      parts:
        bell:
          {plays: melody, octave: 1, pan: -0.15, sound: {loudness: -34, layers: [{fm: [2, 1.1], lowpass: 2600, attack: 0.008, decay: 2.2}]}}
        pulse:
          {plays: figure, pan: 0.3, chance: 0.8, figures: ["0 . 0 2 . 0 2 .", "0 . . 0 2 . 3 ."],
           sound: {loudness: -38, layers: [{pluck: 0.5, lowpass: 1400, decay: 0.9}]}}
        strings:
          {plays: chords, sound: {loudness: -43, layers: [
            {tone: [1, 0.5, 0.33, 0.2, 0.12], lowpass: 1200, vibrato: [4.3, 0.07], tremolo: [0.3, 0.3], attack: 1, decay: 1, held: true}]}}
