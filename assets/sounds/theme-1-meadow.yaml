format: 1

themes:
  # A lilting waltz in G major, for flute and harp.
  meadow:
    beds:
      breeze:
        {loudness: -44, loop: 11, layers: [
          {noise: 0.8, pitch: 420, vibrato: [0.17, 5], tremolo: [0.23, 0.5], held: true},
          {noise: 0.9, pitch: [1700, 2600], lowpass: 4500, tremolo: [9, 0.35], attack: 1.6, decay: 4, gain: 0.35, scatter: {count: 4, over: 11, spread: 2}}]}
    calls:
      finch:
        every: 8
        sound: {loudness: -39, takes: 3, vary: 2, room: 0.35, tail: 0.9, layers: [
          {tone: [1, 0.2], pitch: [1900, 3100, 2300], vibrato: [45, 1.2], attack: 0.012, decay: 0.1, scatter: {count: 5, over: 0.6, spread: 3}}]}
      blackbird:
        every: 15
        sound: {loudness: -39, takes: 1, vary: 2.5, room: 0.4, tail: 1, layers: [
          {tone: [1, 0.15], pitch: [1500, 1850, 1750], notes: [C4, E4, D4], every: 0.19, attack: 0.03, hold: 0.05, decay: 0.12},
          {tone: [1, 0.1], pitch: [2500, 2100], vibrato: [24, 1.5], at: 0.6, attack: 0.03, hold: 0.12, decay: 0.15, gain: 0.5}]}
      dove:
        every: 31
        sound: {loudness: -41, takes: 1, vary: 1, room: 0.4, tail: 1, layers: [
          {tone: [1, 0.25, 0.08], pitch: [440, 500, 450], notes: [C4, D4, B3], every: 0.42, attack: 0.07, hold: 0.12, decay: 0.25}]}
    music:
      tempo: 88
      beats: 3
      key: G3
      scale: [0, 2, 4, 5, 7, 9, 11]
      room: 0.45
      tail: 2.2
      progressions:
        - [1, 4, 6, 5, 1, 4, 5, 1]
        - [1, 3, 4, 5, 1, 3, 4, 1]
        - [6, 4, 1, 5, 6, 4, 5, 1]
        - [4, 1, 2, 5, 4, 1, 5, 1]
        - [1, 6, 2, 5, 1, 6, 4, 1]
      motifs: ["0 _ _ 1 2 _", "2 _ 1 _ 0 _", "0 _ 2 _ 4 _", "2 _ _ _ 1 0", "0 1 2 _ 0 _", "4 _ _ 3 2 _", "0 _ _ _ 2 _", ". . 0 1 2 _"]
      endings: ["0 _ _ _ . .", "2 1 0 _ _ _", "-2 -1 0 _ _ _"]
      parts:
        flute:
          {plays: melody, octave: 1, pan: 0.15, sound: {loudness: -34, layers: [
            {tone: [1, 0.22, 0.1, 0.03], vibrato: [4.8, 0.1], tremolo: [4.8, 0.12], attack: 0.07, decay: 0.14, held: true},
            {noise: 7, pitch: C5, attack: 0.03, decay: 0.3, gain: 0.14}]}}
        kalimba:
          {plays: melody, octave: 1, pan: 0.2, sound: {loudness: -31, layers: [
            {modes: [[1, 1, 1], [2, 0.18, 0.6], [5.9, 0.1, 0.12]], decay: 1.9}]}}
        harp:
          {plays: figure, pan: -0.3, chance: 0.9, figures: ["0 2 3 4 3 .", "0 . 2 . 4 .", "0 2 4 . 3 .", ". . 2 3 4 ."],
           sound: {loudness: -36, layers: [{pluck: 0.45, attack: 0.006, decay: 2.2}]}}
        bass:
          {plays: figure, octave: -1, chance: 0.8, figures: ["0 . . . . .", "0 . . . 2 ."],
           sound: {loudness: -37, layers: [{pluck: 0.35, attack: 0.015, decay: 3}]}}
        strings:
          {plays: chords, sound: {loudness: -44, layers: [
            {tone: [1, 0.4, 0.22, 0.1, 0.05], vibrato: [0.7, 0.05], attack: 0.7, decay: 0.7, held: true},
            {tone: [1, 0.3], pitch: 524.5, vibrato: [4, 0.05], attack: 1, decay: 0.7, held: true, gain: 0.25}]}}
