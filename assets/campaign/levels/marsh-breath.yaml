# Gas reaches the wall, but whoever lights it by hand is in the blast.
format: 1
name: Marsh Breath
ground: |
  ....gsssss....
  ..gggsssssgg..
  .gggggssssggg.
  ggg####ss###g.
  ggggsssssssggg
  gggggsssssgggg
  ggggggggggggg.
  gfgggggggggfw.
  ffwggggggwwww.
  .ffggggggwggg.
  ..ggdddddwddg.
  ..ggddgggwggg.
  ...gggggg.....
heights: |
  ....322222....
  ..3332222222..
  .332222112222.
  3221111111112.
  22111111111111
  21111111111111
  11111111111111
  11111111111111
  11111111111111
  11111111111111
  .1111111111111
  ..111111111111
  ...1111111....
things: |
  ....P.........
  ..PO...E..MP..
  .M...p.SS...O.
  .P.....WW.....
  O...C..GG.....
  ....c.GG......
  ....GGG.c.....
  ...cG.........
  ....GGGG......
  ..............
  .......c...f..
  ...@.b........
  .......b......
legend:
  f: campfire
  b: branch
  G: gas
  W: cracked-wall
  c: crate
  C: [crate, crate]
  p: pot
  S: stairs
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
needs: [burning, detonate, gas]
solution:
  - walk 6,10
  - push east 2
  - lift 5,11
  - walk 10,10
  - strike 11,10
  - throw 7,8
  - wait until calm
  - walk 7,1
traps:
  light it by hand:
    - walk 6,10
    - push east 2
    - lift 5,11
    - walk 10,10
    - strike 11,10
    - walk 8,9
    - strike 7,8
    - expect defeat
