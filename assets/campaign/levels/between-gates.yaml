# Two gates share one plate and one is inverted, so burn the crate on it while you stand between them.
format: 1
name: Between Two Gates
ground: |
  ......ggggggg
  ggwwwwgggggg.
  ggwwwwggggggg
  sssssssdddggg
  sgwwwwggdddgg
  .gwwwwgggddgg
  ...wwfgdddgg.
  ....ffggggg..
heights: |
  1111113333322
  2211112222222
  1111111111111
  1111111111111
  1111111111111
  1111111111111
  1111111111111
  1111111111111
things: |
  .......P.O.M.
  P..........P.
  .............
  .E2..1.......
  .........K...
  .............
  .......f..@..
  .........bp..
legend:
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
  f: campfire
  b: branch
  p: pot
  K: [{thing: plate, sends: weight}, crate]
  "1": {thing: gate, opens: weight, facing: east}
  "2": {thing: gate, opens: not weight, facing: east}
needs: [plate, burning]
solution:
  - lift 9,7
  - strike 7,6
  - strike 9,4
  - walk 3,3
  - wait until not weight
  - walk 1,3
traps:
  push the crate off:
    - walk 10,4
    - push west
    - wait 1
    - expect blocked 1,3
