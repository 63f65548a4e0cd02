# The fuse turns a corner at the foot of your bridge, so cut that corner and splice the gap with a branch.
format: 1
name: Cutting Corners
ground: |
  ........gsssg...
  ...gg..ggsssg.ss
  ..gggg..##s##.gs
  .ggggg........g.
  .ggggg........g.
  gggggggggggg..g.
  gggwwwwggdggggg.
  gggwwwwwgddgg...
  ggggwwwwggdggg..
  ggggwwwwgddgg...
  gdddfwwwgdgg....
  gdddffffddg.....
  .gddfffff.......
heights: |
  ........21111...
  ...33..221111.11
  ..3333..11111.11
  .33322........1.
  .32222........1.
  321111111111..1.
  321111111111111.
  2211111111111...
  11111111111111..
  1111111111111...
  111111111111....
  11111111111.....
  .11111111.......
things: |
  ........P.E.....
  ...PO..M.......B
  ..M.......G...,,
  .P........H...,.
  ..........H...,.
  O.,,,,,,,,,...,.
  ..,.......,,,+,.
  P.+.............
  ..,........b....
  ..,,............
  ................
  .f..............
  ..b@............
legend:
  f: campfire
  b: branch
  B: {thing: brazier, sends: beacon}
  G: {thing: gate, opens: beacon}
  H: bridge
  ",": dry-grass
  +: [dry-grass, fence]
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
needs: [campfire, branch, dry-grass, struck, brazier, bridge]
solution:
  - walk 9,7
  - strike 10,5
  - lift 11,8
  - drop 9,6
  - lift 2,12
  - walk 2,11
  - strike 1,11
  - drop 2,10
  - walk 10,9
  - wait until beacon
  - wait 3
  - walk 10,0
alternatives:
  meet the flame at the cut and carry it across:
    - walk 9,7
    - strike 10,5
    - lift 2,12
    - walk 2,11
    - strike 1,11
    - drop 2,10
    - lift 11,8
    - walk 9,6
    - strike 9,5
    - throw 11,6
    - wait until beacon
    - wait 3
    - walk 10,0
traps:
  light the fuse as it lies:
    - lift 2,12
    - walk 2,11
    - strike 1,11
    - drop 2,10
    - wait until beacon
    - wait until calm
    - expect gone 10,4
    - expect blocked 10,0
  cut it and leave the gap:
    - walk 9,7
    - strike 10,5
    - lift 2,12
    - walk 2,11
    - strike 1,11
    - drop 2,10
    - wait until calm
    - expect blocked 10,0
