# The lantern burns the bridge under you and drowns in the ford, so ferry it on a box, send its fire ahead, or have the boulder open a dry way.
# Devices: yard, decoy, missing part, second prize
format: 1
name: Night Light
ground: |
  gg..ggg#gg..sss.
  ggssssssssggsssg
  gg.gggg#gggddgg.
  g..gddddddddggs.
  g.ggdgg#wwwgdgg.
  ggggdggwwwwgdgg.
  ggggdggwwwwwggg.
  ggggdddwwwwwggg.
  .gddddgwwwwgdg..
  ....gddffffddg..
  gsg..ggffffgg...
  ......gffff.....
  ..s.....ww......
heights: |
  54..111111..111.
  4321111111111111
  44.111111111111.
  4..111111111111.
  3.1111111111111.
  331111111111111.
  321111111111111.
  211111111111111.
  .1111111111111..
  ....1111111111..
  111..11111111...
  ......11111.....
  ..1.....11......
things: |
  P............E..
  .AS..x.W........
  .,..............
  O......G......B.
  ..............,.
  ...c............
  PN............,.
  .N...k.HHHHH,,,.
  ................
  ......@.........
  .L..............
  ................
  ..*.............
legend:
  L: {thing: lantern, id: lantern}
  c: {thing: crate, id: crate}
  k: [{thing: block, id: block}, {thing: branch, id: branch}]
  A: [{thing: stairs, facing: west}, bridge, boulder]
  H: bridge
  W: {thing: cracked-wall, facing: east}
  B: {thing: brazier, sends: beacon}
  G: {thing: gate, opens: beacon, facing: east}
  "*": wisp
  x: bramble
  ",": dry-grass
  S: {thing: stairs, facing: west}
  N: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
solution:
  - walk 4,5
  - push west
  - walk 2,4
  - push south 4
  - walk 5,6
  - push south 2
  - lift lantern
  - walk 4,9
  - drop block
  - push east 6
  - lift lantern
  - walk 13,0
alternatives:
  burn the bridge as a fuse:
    - walk 4,5
    - push west
    - walk 2,4
    - push south 4
    - lift branch
    - drop 14,5
    - lift lantern
    - walk 6,7
    - strike 7,7
    - walk 5,3
    - wait until beacon
    - walk 13,0
  loose the boulder:
    - walk 4,5
    - push west
    - walk 2,4
    - push south 4
    - lift lantern
    - strike 5,1
    - walk 2,7
    - walk 1,5
    - drop 0,4
    - lift branch
    - walk 1,5
    - strike lantern
    - throw 1,2
    - wait 9
    - lift lantern
    - walk 2,7
    - walk 5,1
    - walk 13,0
wisp:
  - walk 4,5
  - push west
  - walk 2,4
  - push south 4
  - lift branch
  - drop 14,5
  - walk 6,7
  - push west 3
  - walk 2,6
  - push south 4
  - walk 2,12
  - lift lantern
  - walk 6,7
  - strike 7,7
  - walk 5,3
  - wait until beacon
  - walk 13,0
traps:
  carry it over the bridge:
    - walk 4,5
    - push west
    - walk 2,4
    - push south 4
    - lift lantern
    - walk 6,7
    - walk 12,7
    - expect defeat
  throw it over the ford:
    - walk 4,5
    - push west
    - walk 2,4
    - push south 4
    - lift lantern
    - walk 6,10
    - throw 9,10
    - expect lost
  burn the bridge and leave the gap in the grass:
    - walk 4,5
    - push west
    - walk 2,4
    - push south 4
    - lift lantern
    - walk 6,8
    - strike 7,7
    - walk 5,9
    - wait until calm
    - expect blocked 7,3
  loose the boulder at the bramble:
    - walk 4,5
    - push west
    - walk 2,4
    - push south 4
    - lift lantern
    - walk 1,5
    - drop 0,4
    - lift branch
    - walk 1,5
    - strike lantern
    - throw 1,2
    - wait until calm
    - expect blocked 7,1
