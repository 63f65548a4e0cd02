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
  .fgggggggggffw.
  ffwgddddgggfww.
  .wwwdwwddddgg..
  .wwwdwwwgddgg..
  ..gddgwwggdg...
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
  .P.....GG......
  O...C.GG.c.....
  .....G.........
  ...c..q.c......
  .......GGG.....
  ...............
  ....G..b.......
  .........f.....
  ...............
  ....@..........
legend:
  f: campfire
  B: {thing: brazier, buffs: [burning]}
  b: branch
  G: gas
  q: [pot, gas]
  W: cracked-wall
  c: crate
  C: [crate, crate]
  x: bramble
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [gust, gas, detonate]
solution:
  - walk 4,11
  - cast gust 4,9
  - wait 1
  - lift 7,9
  - walk 8,10
  - strike 9,10
  - throw 8,7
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
    - walk 9,11
    - cast gust 9,10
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
    - lift 7,9
    - walk 8,10
    - strike 9,10
    - walk 8,8
    - strike 8,7
    - expect defeat
