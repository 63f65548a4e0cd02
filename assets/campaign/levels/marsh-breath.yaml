# A gust clears the causeway and gas reaches the wall, but whoever lights it by hand is in the blast.
format: 1
name: Marsh Breath
ground: |
  ....gggssssssss
  ..ggggsssssssss
  .ggg###ss###...
  ggggggsssssg...
  ggggsssssssgg..
  gggggsssssgggg.
  .ggggggggggggf.
  .fgsssgddggffw.
  ffwgddddgggfww.
  .wwwdwwddgggg..
  .wwwdwwwggggg..
  ..gddgwwgggg...
  ..gddgg........
heights: |
  ....33211111111
  ..3332211111111
  .33211111111...
  332211111111...
  2211111111111..
  21111111111111.
  .1111111111111.
  .1111111111111.
  11111111111111.
  .111111111111..
  .111111111111..
  ..1111111111...
  ..11111........
things: |
  ....P....B..x.E
  ..PO.M......x..
  .M.....WW......
  .P.....GGc.....
  O...c.GG.c.....
  .....G.........
  ...===.........
  ....q..f.......
  ...............
  ....G...b......
  ...............
  ...............
  ....@..........
legend:
  f: campfire
  B: {thing: brazier, buffs: [burning]}
  b: branch
  G: gas
  q: {thing: pot, seconds: {poisoned: 90}}
  "=": fence
  W: cracked-wall
  c: crate
  x: bramble
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [gust, gas, explosion]
solution:
  - walk 4,11
  - cast gust 4,9    # the cloud rolls over the pot
  - wait 2
  - lift 8,9
  - walk 6,7
  - strike 7,7
  - throw 5,5    # the branch itself goes off in the gas
  - wait 8
  - walk 8,0
  - cast gust 9,0    # carries the flame to the brambles
  - wait 6
  - walk 14,0
alternatives:
  blow the flame at the gas:
    - walk 4,11
    - cast gust 4,9
    - wait 1
    - walk 7,8
    - cast gust 7,7
    - wait 8
    - walk 8,0
    - cast gust 9,0
    - wait 6
    - walk 14,0
traps:
  light it by hand:
    - walk 4,11
    - cast gust 4,9
    - wait 1
    - lift 8,9
    - walk 7,8
    - strike 7,7
    - walk 5,7
    - strike 4,7
    - expect defeat
