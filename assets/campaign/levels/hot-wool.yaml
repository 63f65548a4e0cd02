# A burning sheep runs to the nearest water, which is the stream, so stop that way with the block and it must take the long lane.
# Devices: order, missing part
format: 1
name: Hot Wool
ground: |
  ..ggggggggff.ss
  ggggggggggff.ss
  gdddddddddd..s.
  gdgggggggggggd.
  gddddffffggggd.
  gggggffffggddd.
  gdddgffwwfddgg.
  gdddgffwwfgg...
  gdddgffffgg....
  ggddgffffg.....
  ggddgfffw......
  .ggd...ww......
heights: |
  ..3333333322.22
  333333333322.22
  32222222222..2.
  31222222222222.
  21111111111111.
  11111111111111.
  11111111111111.
  111111111111...
  11111111111....
  1111111111.....
  111111111......
  .111...11......
things: |
  ...O.P.M......E
  O.P............
  ...............
  .S=======wwwwx.
  ..s..........S.
  =====..........
  ....w..........
  .f..w..........
  ....w..........
  ..k.w..........
  b...w..........
  .b.@...........
legend:
  f: campfire
  b: branch
  k: block
  s: {thing: sheep, id: sheep, facing: east}
  "=": fence
  w: wooden-fence
  x: bramble
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
needs: [campfire, branch, burning, sheep, block, stairs, wooden-fence]
solution:
  - lift 0,10
  - strike 1,7
  - strike 4,8
  - walk 1,9
  - wait 7
  - push east 3
  - walk 5,10
  - push north 5
  - lift 1,11
  - walk 2,7
  - strike 1,7
  - strike sheep
  - walk 2,7
  - wait 12
  - walk 14,0
traps:
  light the sheep and trust it:
    - lift 0,10
    - walk 2,7
    - strike 1,7
    - throw sheep
    - walk 1,9
    - wait until calm
    - expect blocked 14,0
  carry the flame over the stream:
    - lift 0,10
    - strike 1,7
    - strike 4,8
    - walk 1,9
    - wait 7
    - lift 1,11
    - strike 1,7
    - walk 5,8
    - walk 13,5
    - strike 13,3
    - wait until calm
    - expect blocked 14,0
  leave the wooden fence standing:
    - expect blocked 5,8
