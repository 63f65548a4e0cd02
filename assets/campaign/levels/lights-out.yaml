# The second gate wants the brazier out, and a crate in the pond will not burn, so jam the crate in the gap and let it drop the brazier.
# Devices: sequel, decoy, undoing
format: 1
name: Lights Out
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
  E.2...1.........
  ...===..........
  ..........c.k...
  ..............f.
  ............@...
  .............b..
  ................
legend:
  f: campfire
  b: branch
  c: [{thing: crate, id: crate}, {thing: brazier, id: brazier, sends: beacon}]
  k: block
  "=": fence
  "1": {thing: gate, opens: beacon, facing: east}
  "2": {thing: gate, opens: not beacon, facing: east}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
needs: [crate, block, brazier, campfire]
solution:
  - walk 12,7
  - push north 2
  - walk 13,4
  - push west 4
  - walk 10,7
  - push north
  - walk 11,5
  - push west 2
  - lift 13,9
  - strike 14,7
  - throw brazier
  - wait until beacon
  - walk 4,4
  - wait until not beacon
  - walk 0,4
traps:
  stand it in the pond:
    - walk 12,7
    - push north 2
    - walk 13,4
    - push west 4
    - walk 10,5
    - push south 2
    - lift 13,9
    - strike 14,7
    - strike brazier
    - wait until beacon
    - walk 4,4
    - wait 20
    - expect blocked 0,4
  burn the crate where it stands:
    - walk 12,7
    - push north 2
    - walk 13,4
    - push west 4
    - lift 13,9
    - strike 14,7
    - throw brazier
    - wait until beacon
    - walk 4,4
    - wait until calm
    - expect blocked 0,4
