# The block cannot reach the plate but can stop a boulder on it, so hold that boulder until the other frees the block.
format: 1
name: Rolling Stones
ground: |
  .ggg.......gssg.
  ggggggg#g..gssgg
  ggssssssss.#s##.
  ffggggg#gddddg..
  fggggddgggdgg...
  .gdgdddgggggg...
  .gdggddgggggg...
  .gdggdggggggg...
  .ggggggggggg....
  .gggggggggg.....
  ..ssssssssww....
  ..gggggsggww....
  ..gg.ggggfw.....
heights: |
  .666.......4333.
  665433333..33333
  6554333333.3333.
  66643333333333..
  6663333333333...
  .553333333333...
  .444333333333...
  .444433333333...
  .44443333333....
  .4444333333.....
  ..3211111111....
  ..2111111111....
  ..41.111111.....
things: |
  .P.O.......PE...
  M.H............O
  ..AS...W....G...
  ..,.............
  ......b=........
  ..N..f.=........
  .=N=...=...k....
  .=s+,.b=........
  .===,.@=........
  ..,,,===........
  ..AS..._........
  ..H.............
  ................
legend:
  f: campfire
  b: branch
  s: {thing: sheep, id: sheep, facing: east}
  k: block
  A: [{thing: stairs, facing: west}, bridge, boulder]
  H: bridge
  W: {thing: cracked-wall, facing: east}
  _: {thing: plate, sends: weight}
  G: {thing: gate, opens: weight}
  ",": dry-grass
  "=": fence
  +: [dry-grass, fence]
  S: {thing: stairs, facing: west}
  N: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
needs: [sheep, bridge, boulder, stairs, block, plate]
solution:
  - walk 5,8
  - strike 4,8
  - lift 6,7
  - strike 5,5
  - walk 4,6
  - strike 4,7
  - wait 9
  - walk 12,6
  - push west 3
  - walk 8,5
  - push south 4
  - lift 6,4
  - strike 5,5
  - throw 4,9
  - wait until weight
  - walk 12,0
alternatives:
  leave the fuse whole and light the sheep alone:
    - lift 6,7
    - walk 4,5
    - strike 5,5
    - throw 2,6
    - wait 10
    - walk 12,6
    - push west 3
    - walk 8,5
    - push south 4
    - lift 6,4
    - strike 5,5
    - throw 4,9
    - wait until weight
    - walk 12,0
traps:
  light the fuse as it lies:
    - lift 6,7
    - strike 5,5
    - walk 4,6
    - strike 4,7
    - wait until calm
    - expect gone 7,2
    - expect blocked 12,0
  trust the boulder to stop on the plate:
    - walk 5,8
    - strike 4,8
    - lift 6,7
    - strike 5,5
    - walk 4,6
    - strike 4,7
    - wait 9
    - lift 6,4
    - strike 5,5
    - throw 4,9
    - walk 12,3
    - wait until calm
    - expect blocked 12,0
  climb down and push the block onto the plate:
    - walk 5,8
    - strike 4,8
    - lift 6,7
    - strike 5,5
    - walk 4,6
    - strike 4,7
    - wait 9
    - walk 12,6
    - push west 3
    - walk 8,5
    - push south 4
    - walk 9,10
    - push west
    - wait until weight
    - expect blocked 12,0
