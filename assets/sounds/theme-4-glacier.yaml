format: 1

themes:
  # Still and wide, in E minor, for celesta and bowed glass.
  glacier:
    beds:
      wind:
        {loudness: -42, loop: 13, layers: [
          {noise: 1, pitch: 330, vibrato: [0.12, 5], tremolo: [0.19, 0.5], held: true},
          {noise: 13, pitch: 700, vibrato: [0.16, 4], tremolo: [0.14, 0.9], held: true, gain: 0.5},
          {noise: 1, pitch: 2400, lowpass: 4500, tremolo: [0.21, 0.9], held: true, gain: 0.12}]}
    calls:
      icicles:
        every: 12
        sound: {loudness: -43, vary: 2, room: 0.6, tail: 1.5, layers: [
          {modes: [[1, 1, 1], [2.32, 0.3, 0.5]], pitch: 2100, attack: 0.002, decay: 0.4, scatter: {count: 5, over: 0.7}}]}
      creak:
        every: 21
        sound: {loudness: -41, takes: 1, vary: 4, room: 0.6, tail: 1.8, layers: [
          {fm: [1.41, 1.6], pitch: [210, 150, 120], tremolo: [21, 0.9], attack: 0.25, decay: 1.2},
          {tone: [1, 0.2], pitch: [1300, 260], glide: 0.14, at: 0.5, decay: 0.35, gain: 0.5}]}
    music:
      tempo: 54
      beats: 3
      key: E3
      scale: [0, 2, 3, 5, 7, 8, 10]
      room: 0.75
      tail: 4.5
      progressions:
        - [1, 6, 3, 7, 1, 6, 7, 1]
        - [1, 4, 6, 5, 1, 4, 5, 1]
        - [6, 7, 1, 5, 6, 7, 4, 1]
        - [3, 7, 4, 6, 3, 7, 6, 3]
      motifs: ["0 _ _ _ 4 _", "4 _ 2 _ _ _", "0 _ 1 _ 2 _", "2 _ _ 1 0 _", ". . 4 _ 3 _", "0 _ _ _ _ 1", "0 2 4 _ _ _"]
      endings: ["0 _ _ _ _ _", "2 _ 0 _ _ _", ". 1 0 _ _ _"]
      parts:
        celesta:
          {plays: melody, octave: 1, pan: 0.15, sound: {loudness: -32, layers: [
            {modes: [[1, 1, 1], [2, 0.35, 0.7], [4.01, 0.14, 0.35], [6.8, 0.03, 0.15]], decay: 3.4}]}}
        glass:
          {plays: melody, octave: 1, pan: -0.15, sound: {loudness: -36, layers: [
            {tone: [1, 0.2, 0.07], tremolo: [3.1, 0.25], attack: 0.28, decay: 0.35, held: true},
            {noise: 40, pitch: C6, attack: 0.3, decay: 0.35, held: true, gain: 0.1}]}}
        music-box:
          {plays: figure, octave: 2, pan: -0.45, chance: 0.7, figures: [". 0 . 2 . .", ". . . 2 1 .", ". 2 . . . 0", ". 0 2 3 . ."],
           sound: {loudness: -42, layers: [{modes: [[1, 1, 1], [3, 0.14, 0.4], [6.27, 0.06, 0.12]], attack: 0.003, decay: 2}]}}
        bass:
          {plays: figure, octave: -1, chance: 0.7, figures: ["0 _ _ _ _ ."],
           sound: {loudness: -43, layers: [{tone: [1, 0.5, 0.18], attack: 0.5, decay: 0.9, held: true}]}}
        aurora:
          {plays: chords, sound: {loudness: -43, layers: [
            {tone: [1, 0.25, 0.1], vibrato: [0.3, 0.05], attack: 1.2, decay: 1.1, held: true},
            {tone: [1, 0, 0.1], pitch: 524.2, tremolo: [0.5, 0.7], attack: 1.6, decay: 1.1, held: true, gain: 0.45}]}}
