# The crate lies ready for the gap, but only a weight that burns away opens both gates, so block and crate must change places.
# Devices: two jobs, undoing, order
format: 1
name: Between Two Gates
ground: |
  .gg.......ggg...
  gggg.....gggggg.
  gg#.sss..ggggggg
  ss#.sss..ggggggg
  sss.ssssdddddggg
  ss......gdggdgg.
  ........gdggdgg.
  ........ggggddg.
  .........wfggdg.
  ........wwffgg..
  .........wwf....
heights: |
  .33.......333...
  3332.....233332.
  221.111..2222222
  111.111..1111112
  111.111111111111
  11......1111111.
  ........1111111.
  ........1111111.
  .........111111.
  ........111111..
  .........111....
things: |
  .P........P.....
  O..M.......O.P..
  ...............M
  ................
  E.2..c.1........
  ........._.k....
  .............f..
  ................
  ...........@..b.
  ................
  ................
legend:
  f: campfire
  b: {thing: branch, id: branch}
  c: {thing: crate, id: crate}
  k: block
  _: {thing: plate, sends: weight}
  "1": {thing: gate, opens: weight, facing: east}
  "2": {thing: gate, opens: not weight, facing: east}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
needs: [crate, block, plate, campfire, burning]
solution:
  - walk 12,5
  - push west 2    # the block opens the first gate
  - walk 4,4
  - push east 4
  - walk 8,5
  - push east
  - walk 9,3
  - push south    # the crate takes its place
  - walk 10,6
  - push north
  - walk 11,4
  - push west 7
  - lift branch
  - walk 12,6
  - strike 13,6
  - throw crate
  - walk 4,4
  - wait until not weight
  - walk 0,4
traps:
  stone on the plate and wood in the gap:
    - walk 12,5
    - push west 2
    - walk 6,4
    - push west 2
    - expect blocked 0,4
  push the weight off again:
    - walk 12,5
    - push west 2
    - walk 6,4
    - push west 2
    - walk 9,6
    - push north
    - walk 8,4
    - expect blocked 0,4
  burn the crate and leave the block behind:
    - walk 12,5
    - push west 2
    - walk 4,4
    - push east 4
    - walk 8,5
    - push east
    - walk 9,3
    - push south
    - lift branch
    - walk 12,6
    - strike 13,6
    - throw crate
    - walk 4,4
    - wait until not weight
    - expect blocked 0,4
