# The gas that will fell the wall runs on to the relic, so blow a gap in it first.
format: 1
name: Mind the Gap
ground: |
  .gggggggggggg.
  gggg#sssssssss
  gggg#sssssssss
  gggg#ssswswsss
  gggggggggggggg
  ggddgggggggff.
  gdddddddggfww.
  gdddggggggfww.
  .gggggggg.ff..
heights: |
  33333333333333
  22221111111111
  21111111111111
  11111111111111
  11111111111111
  11111111111111
  11111111111111
  11111111111111
  11111111111111
things: |
  ..P.O......P..
  M.............
  ............E.
  .....W==.r.===
  ....GGGG+++...
  ..............
  .f............
  ...@.b........
  ..............
legend:
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
  "=": fence
  f: campfire
  b: branch
  G: gas
  W: cracked-wall
  r: relic
  +: [gas, fence]
skills: [gust]
needs: [gust, detonate, relic]
solution:
  - walk 7,5
  - cast gust 7,4
  - lift 5,7
  - walk 2,6
  - strike 1,6
  - throw 4,4
  - wait 3
  - lift 9,3
  - walk 12,2
traps:
  light the whole chain:
    - lift 5,7
    - walk 2,6
    - strike 1,6
    - throw 4,4
    - expect lost
