# The bloater is your bomb: keep it from the fire, and light it bare, so that it goes off only when its cloak comes back.
format: 1
name: The Walking Bomb
ground: |
  ...ggggg........
  .gggggggggggg...
  gggggddddddddgg.
  gggdddgggggddddg
  gg#dggggssggggdg
  ssssssssssssgggg
  sssssswwwwssgggg
  .s#ssssssssssggg
  ..gggggg..gggggg
  ...ggg......ggg.
heights: |
  ...44333........
  .444322222233...
  443322222222222.
  3332222222222222
  3322222211222222
  1111111111111111
  1111111111111111
  .111111111111111
  ..111111..111111
  ...111......111.
things: |
  ...P.O.P........
  .O.........M....
  P.M....@........
  ................
  ........f..B....
  E.W.............
  ..W.............
  ................
  ...............b
  ................
legend:
  b: {thing: bloater, id: bloater, facing: north}
  W: cracked-wall
  f: campfire
  B: block
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame]
needs: [bloater, gust, strip, flame, flash]
solution:
  - walk 12,4
  - push west
  - walk 10,3
  - push south    # bars the way past the fire
  - walk 14,4
  - wait until bloater at 14,5
  - walk 11,4
  - wait until bloater at 11,5
  - walk 7,4
  - wait until bloater at 7,7
  - walk 3,4
  - wait until bloater at 3,5
  - wait 1
  - cast gust bloater
  - cast flame bloater
  - walk 3,3
  - wait 3
  - walk 0,5
traps:
  lead it straight to the wall:
    - walk 14,4
    - wait until bloater at 14,5
    - walk 10,4
    - wait until bloater at 10,5
    - walk 6,4
    - wait 3
    - expect gone 15,8
    - expect blocked 0,5
  light its cloak:
    - walk 12,4
    - push west
    - walk 10,3
    - push south
    - walk 14,4
    - wait until bloater at 14,5
    - walk 11,4
    - wait until bloater at 11,5
    - walk 7,4
    - wait until bloater at 7,7
    - walk 3,4
    - wait until bloater at 3,5
    - wait 1
    - cast flame bloater
    - expect defeat
  strip it and strike:
    - walk 12,4
    - push west
    - walk 10,3
    - push south
    - walk 14,4
    - wait until bloater at 14,5
    - walk 11,4
    - wait until bloater at 11,5
    - walk 7,4
    - wait until bloater at 7,7
    - walk 3,4
    - wait until bloater at 3,5
    - wait 1
    - cast gust bloater
    - strike bloater
    - expect gone 15,8
    - expect blocked 0,5
  light it and run back along the ledge:
    - walk 12,4
    - push west
    - walk 10,3
    - push south
    - walk 14,4
    - wait until bloater at 14,5
    - walk 11,4
    - wait until bloater at 11,5
    - walk 7,4
    - wait until bloater at 7,7
    - walk 3,4
    - wait until bloater at 3,5
    - wait 1
    - cast gust bloater
    - cast flame bloater
    - walk 6,4
    - expect gone 15,8
    - expect blocked 0,5
