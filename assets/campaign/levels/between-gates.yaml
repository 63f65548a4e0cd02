# Two gates share one plate and one is inverted, so the weight must be wood, which burns away while you stand between.
# Devices: two jobs, undoing, decoy
format: 1
name: Between Two Gates
ground: |
  .gg.......ggg...
  gggg.....gggggg.
  gg#ggg#..ggggggg
  ss#sss#s.ggggggg
  ssssssss.ddddggg
  ss#sss#s.gdgdggg
  .........gdddddg
  .........ggggddg
  .........wfggdg.
  ........wwffgg..
  .........wwf....
heights: |
  .33.......333...
  3332.....233332.
  2212221..2222222
  11111111.1111112
  11111111.1111111
  11111111.1111111
  .........1111111
  .........1111111
  .........111111.
  ........111111..
  .........111....
things: |
  .P........P.....
  O..M.......O.P..
  ...............M
  ................
  E.2...1...c.....
  ................
  .........._.k...
  ..............f.
  ...........@....
  .............b..
  ................
legend:
  f: campfire
  b: branch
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
  - walk 10,3
  - push south 2
  - walk 12,7
  - push north 2
  - walk 13,4
  - push west 4
  - lift 13,9
  - strike 14,7
  - throw crate
  - walk 4,4
  - wait until not weight
  - walk 0,4
traps:
  stone on the plate and wood in the gap:
    - walk 13,6
    - push west 2
    - walk 11,4
    - push west 2
    - walk 4,4
    - expect blocked 0,4
  push the weight off again:
    - walk 10,3
    - push south 2
    - walk 12,7
    - push north 2
    - walk 13,4
    - push west 4
    - walk 9,6
    - push east
    - walk 7,4
    - expect blocked 0,4
