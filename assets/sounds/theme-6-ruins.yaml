format: 1

themes:
  # A procession in five, in A phrygian, for lute, horn and voices.
  ruins:
    beds:
      halls:
        {loudness: -44, loop: 12, layers: [
          {noise: 0.9, pitch: 240, vibrato: [0.11, 3], tremolo: [0.17, 0.5], held: true},
          {noise: 24, pitch: A3, tremolo: [0.13, 0.9], held: true, gain: 0.4},
          {noise: 24, pitch: E4, tremolo: [0.19, 0.9], held: true, gain: 0.3},
          {noise: 1.2, pitch: 1100, vibrato: [0.15, 4], tremolo: [0.2, 0.9], held: true, gain: 0.2}]}
    calls:
      pebbles:
        every: 14
        sound: {loudness: -42, vary: 3, room: 0.6, tail: 1.4, layers: [
          {modes: [[1, 1, 1], [1.59, 0.7, 0.7], [2.41, 0.4, 0.5]], pitch: 850, attack: 0.002, decay: 0.04, scatter: {count: 7, over: 0.7}},
          {noise: 1.2, pitch: 1800, attack: 0.2, decay: 0.7, gain: 0.08}]}
      crow:
        every: 26
        sound: {loudness: -43, takes: 1, vary: 1.5, room: 0.7, tail: 1.6, layers: [
          {tone: [0.5, 0.8, 1, 0.7, 0.4, 0.2], pitch: [400, 440, 350], formants: [1100, 1600], lowpass: 2200, notes: [C4, B3], every: 0.45, tremolo: [55, 0.7], attack: 0.04, hold: 0.1, decay: 0.2}]}
      bell:
        every: 41
        sound: {loudness: -41, takes: 1, vary: 0, room: 0.6, tail: 2, layers: [
          {modes: [[1, 1, 1], [2, 0.8, 0.8], [2.38, 0.45, 0.6], [3, 0.25, 0.5], [4.01, 0.2, 0.3]], pitch: A3, attack: 0.01, decay: 3.5}]}
    music:
      tempo: 84
      beats: 5
      key: A2
      scale: [0, 1, 3, 5, 7, 8, 10]
      room: 0.6
      tail: 3.5
      progressions:
        - [1, 2, 1, 7, 1, 2, 7, 1]
        - [1, 4, 3, 2, 1, 4, 2, 1]
        - [4, 3, 2, 3, 4, 3, 2, 1]
        - [6, 3, 4, 2, 6, 3, 7, 1]
      motifs: ["0 _ _ _ 1 _ 2 _ _ _", "2 _ _ 1 0 _ 1 _ 0 _", "0 _ 1 0 -1 _ 0 _ _ _", "4 _ _ _ 3 _ 2 _ _ _", ". . 0 _ 2 _ 3 _ 2 _", "0 _ _ _ _ _ 2 _ 1 _"]
      endings: ["0 _ _ _ _ _ _ . . .", "2 _ 1 _ 0 _ _ _ . .", "0 _ 1 _ 0 _ _ _ _ ."]
      parts:
        horn:
          {plays: melody, octave: 1, pan: -0.15, sound: {loudness: -34, layers: [
            {tone: [1, 0.6, 0.35, 0.18, 0.09, 0.04], lowpass: [500, 1400, 1000], glide: 0.6, vibrato: [4.4, 0.06], attack: 0.13, decay: 0.22, held: true}]}}
        dulcimer:
          {plays: melody, octave: 2, pan: 0.15, sound: {loudness: -33, layers: [
            {pluck: 0.55, lowpass: 3200, decay: 2.6},
            {pluck: 0.4, pitch: 262.3, at: 0.012, decay: 2.6, gain: 0.4}]}}
        lute:
          {plays: figure, octave: 1, pan: 0.35, chance: 0.85, figures: ["0 . -1 . 1 . 0 . -1 .", "-1 0 1 . . . 0 . -1 .", "0 . . -1 0 . 1 . . ."],
           sound: {loudness: -37, layers: [{pluck: 0.6, lowpass: 2000, decay: 1.6}]}}
        drum:
          {plays: figure, chance: 0.65, figures: ["0 . . . . . 0 . . .", "0 . . . . 0 0 . . ."],
           sound: {loudness: -37, layers: [
            {modes: [[1, 1, 1], [1.5, 0.4, 0.5], [2, 0.35, 0.4], [2.44, 0.15, 0.2]], pitch: [300, 261.6], glide: 0.05, attack: 0.006, decay: 1.1},
            {noise: 1.2, pitch: 900, decay: 0.07, gain: 0.25}]}}
        voices:
          {plays: chords, octave: 1, sound: {loudness: -44, layers: [
            {tone: [1, 0.7, 0.5, 0.4, 0.3, 0.2, 0.12, 0.08], formants: [420, 800], vibrato: [4.6, 0.08], tremolo: [0.3, 0.3], attack: 1.1, decay: 1, held: true},
            {tone: [1, 0.3, 0.1], pitch: 262.4, vibrato: [4.1, 0.08], attack: 1.4, decay: 1, held: true, gain: 0.2}]}}
