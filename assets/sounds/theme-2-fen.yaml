format: 1

themes:
  # A slow walk in D dorian, for reed and marimba.
  fen:
    beds:
      reeds:
        {loudness: -44, loop: 10, layers: [
          {noise: 1, pitch: 260, vibrato: [0.13, 4], tremolo: [0.2, 0.5], held: true},
          {noise: 14, pitch: 3300, tremolo: [27, 0.95], attack: 0.5, hold: 0.4, decay: 1.2, gain: 0.2, scatter: {count: 6, over: 10, spread: 1}},
          {noise: 1.2, pitch: 1200, tremolo: [0.3, 0.8], held: true, gain: 0.15}]}
    calls:
      frog:
        every: 6
        sound: {loudness: -39, vary: 3, room: 0.35, tail: 0.9, layers: [
          {tone: [1, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2], pitch: [150, 185], formants: [520, 1200], notes: [C4, D4], every: 0.24, tremolo: [34, 1], attack: 0.03, hold: 0.07, decay: 0.1}]}
      plop:
        every: 9
        sound: {loudness: -41, vary: 4, room: 0.4, tail: 0.9, layers: [
          {tone: [1, 0.2], pitch: [230, 520], attack: 0.008, decay: 0.14, scatter: {count: 3, over: 0.5}}]}
      owl:
        every: 29
        sound: {loudness: -40, takes: 1, vary: 1, room: 0.5, tail: 1.5, layers: [
          {tone: [1, 0.2, 0.06], pitch: [370, 400, 350], notes: [C4, B3], every: 0.55, vibrato: [9, 0.2], attack: 0.06, hold: 0.15, decay: 0.35},
          {noise: 5, pitch: 760, attack: 0.06, decay: 0.4, gain: 0.15}]}
    music:
      tempo: 70
      key: D3
      scale: [0, 2, 3, 5, 7, 9, 10]
      room: 0.5
      tail: 2.8
      progressions:
        - [1, 4, 1, 5, 1, 4, 7, 1]
        - [1, 7, 3, 4, 1, 7, 4, 1]
        - [3, 4, 1, 5, 3, 4, 5, 1]
        - [1, 2, 3, 2, 1, 2, 7, 1]
      motifs: ["0 _ _ 2 1 _ 0 _", ". . 0 1 2 _ _ _", "2 _ _ _ . 1 0 _", "0 _ . 0 2 _ _ .", "4 _ _ 3 2 _ _ _", "0 _ -1 0 _ _ . .", "0 _ _ _ _ _ 1 2"]
      endings: ["0 _ _ _ _ . . .", "2 _ 1 0 _ _ _ .", ". -1 0 _ _ _ . ."]
      parts:
        reed:
          {plays: melody, octave: 1, pan: -0.15, sound: {loudness: -34, layers: [
            {tone: [1, 0.05, 0.42, 0.04, 0.16, 0, 0.05], lowpass: [900, 1900], glide: 0.25, vibrato: [4.2, 0.07], tremolo: [0.8, 0.2], attack: 0.1, decay: 0.16, held: true},
            {noise: 5, pitch: G5, attack: 0.05, decay: 0.4, gain: 0.05}]}}
        keys:
          {plays: melody, octave: 1, pan: 0.1, sound: {loudness: -31, layers: [
            {fm: [1, 1.1], tremolo: [3.5, 0.3], attack: 0.007, decay: 2.8}]}}
        marimba:
          {plays: figure, octave: 1, pan: 0.35, chance: 0.85, figures: ["-1 . . 0 . . 1 .", "0 . -1 . . 1 . 0", ". . 0 -1 . . 1 .", "0 . . 2 . 1 . ."],
           sound: {loudness: -37, layers: [{modes: [[1, 1, 1], [3.98, 0.28, 0.3], [9.1, 0.04, 0.1]], decay: 1}]}}
        bass:
          {plays: figure, chance: 0.85, figures: ["0 . . . . . -1 .", "0 . . 0 . . . .", "0 . . . . . . ."],
           sound: {loudness: -36, layers: [{pluck: 0.3, pitch: [252, 261.6], glide: 0.06, attack: 0.015, decay: 2.4}]}}
        mist:
          {plays: chords, sound: {loudness: -44, layers: [
            {tone: [1, 0.6, 0.2, 0.2, 0.06], lowpass: [450, 1000, 500], glide: 4, vibrato: [0.4, 0.07], attack: 1.1, decay: 1.1, held: true},
            {noise: 30, pitch: C5, attack: 1.3, decay: 1.1, held: true, gain: 0.25}]}}
