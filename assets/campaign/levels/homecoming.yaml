# The last scene: the hero comes home, and one spark lights a brazier for each chapter.
format: 1
name: Homecoming
theme: dusk
ground: |
  ....gggggg......
  ..gggggggggggg..
  .ggggggggggggggg
  ggggsgsgsgsgsgsg
  gggggggggggggggg
  gsssgggggggggggg
  gsssddddgggggggg
  gsssggdddgggggg.
  .ggggggdddggggg.
  .gffggggddggggg.
  .fwwfggggggggg..
  ..wwffggggggg...
heights: |
  ....443333......
  ..444433333232..
  .333332222222222
  3322111111111111
  3221111111111111
  2222111111111111
  2222111111111111
  2222111111111111
  .11111111111111.
  .11111111111111.
  .1111111111111..
  ..11111111111...
things: |
  .....P..M.......
  ...F.....C.P....
  .W.....O.......U
  P...z.z.z.z.z.z.
  ....,,,,,,,,,,,.
  ........,.......
  .E@.S...........
  ..............s.
  .........f......
  ................
  .......s...s....
  ................
legend:
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
  W: {thing: tree, model: willow}
  C: {thing: tree, model: cherry}
  F: {thing: tree, model: snow-fir}
  U: {thing: tree, model: umbrella-pine}
  S: {thing: stairs, facing: west}
  z: brazier
  ",": dry-grass
  f: campfire
  s: sheep
skills: [flame]
solution:
  - wait 2
  - walk 8,6
  - wait 1
  - cast flame 8,5
  - wait 1
  - walk 8,7
  - wait 7
  - walk 8,8
  - wait 1
