# The block cannot both hold the gate and ferry the lantern, so set it to stop the boulder on the plate, and only then burn the bridge that the sheep would take.
# Devices: two jobs, order, undoing, second prize
format: 1
name: Rolling Stones
ground: |
  .ggggggfff......
  gddddddfff......
  gdggg........ss.
  gdggg.#ggg...sss
  gdssssssss...sss
  gdggg..ggd....ss
  gdgdg...gd....gd
  gdgdg...gd....wd
  gdgdg...gd.wwwfd
  gddddd..dddffffd
  ggddg..ffg.ffffg
  .gdg...ffg.wwww.
  ..g.............
heights: |
  .545543222......
  5444443222......
  44411........11.
  44411.1111...111
  4432111111...111
  44411..111....11
  44111...11....11
  43111...11....11
  32111...11.11111
  321111..11111111
  21111..111.11111
  .111...111.1111.
  ..1.............
things: |
  .P.O............
  O...............
  .............h..
  ................
  .,AS..W._.......
  ..............B.
  P...............
  .N..............
  MN....*.........
  .s..k.HH..G.....
  ................
  ..@......b......
  ................
legend:
  k: [{thing: block, id: block}, {thing: lantern, id: lantern}]
  s: {thing: sheep, id: sheep, facing: east}
  A: [{thing: stairs, facing: west}, bridge, boulder]
  b: branch
  H: bridge
  W: {thing: cracked-wall, facing: east, sends: breach}
  _: {thing: plate, sends: weight}
  G: {thing: gate, opens: weight, facing: east}
  B: {thing: brazier, sends: beacon}
  h: hearth
  "*": [bridge, {thing: wisp, opens: breach}]
  ",": dry-grass
  S: {thing: stairs, facing: west}
  N: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
win: {signal: beacon}
needs: [lantern, sheep, bridge, boulder, stairs, block, plate]
solution:
  - lift lantern
  - drop 2,8
  - walk 3,9
  - push east 5
  - walk 9,10
  - push north 5
  - lift lantern
  - walk 5,9
  - strike 6,9
  - walk 3,9
  - wait 5
  - strike sheep
  - wait until weight
  - wait 2
  - walk 9,3
  - drop block
  - push south 5
  - walk 8,9
  - push east 6
  - walk 15,8
  - lift lantern
  - strike 14,5
traps:
  block on the plate:
    - lift lantern
    - strike sheep
    - wait 10
    - drop 2,8
    - walk 3,9
    - push east 4
    - walk 8,10
    - push north 5
    - lift lantern
    - walk 6,4
    - walk 10,9
    - walk 12,9
    - expect lost
  leave the bridge standing:
    - lift lantern
    - drop 2,8
    - walk 3,9
    - push east 5
    - walk 9,10
    - push north 5
    - lift lantern
    - strike sheep
    - wait until calm
    - expect gone 7,9
    - expect blocked 9,3
  burn the bridge before the block is over:
    - lift lantern
    - walk 4,8
    - drop 2,7
    - walk 4,8
    - push south
    - lift lantern
    - walk 5,9
    - strike 6,9
    - walk 3,9
    - wait 5
    - strike sheep
    - wait until calm
    - expect gone 6,4
    - expect blocked 15,8
wisp:
  - lift lantern
  - drop 2,8
  - walk 3,9
  - push east 5
  - walk 9,10
  - push north 5
  - lift 9,11
  - walk 3,9
  - drop 3,11
  - lift lantern
  - walk 3,9
  - drop 4,9    # the lantern bars the way in place of the block
  - lift 3,11
  - walk 3,9
  - strike lantern
  - strike sheep
  - wait until weight
  - lift lantern
  - drop 3,8
  - walk 6,8
  - lift lantern
  - walk 6,4
  - walk 9,3
  - drop block
  - push south 5
  - walk 8,9
  - push east 6
  - walk 15,8
  - lift lantern
  - strike 14,5
