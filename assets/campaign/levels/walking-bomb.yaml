# The first blast lets out a second bloater, which meets the fire before the steam, so the stone must make steam on that side too.
# Devices: missing part, two jobs, order, second prize
format: 1
name: The Walking Bomb
ground: |
  ..gggggsss...
  .ggggggsss...
  ggggsddddg...
  gggggdgdd....
  ggggsssd#....
  g##ssssf.....
  ssssssssssss.
  ........sww..
  ........ssss.
  .........s...
heights: |
  ..44333222...
  .433222222...
  4332222222...
  332222222....
  333222212....
  22222111.....
  111111111111.
  ........111..
  ........1111.
  .........1...
things: |
  ..P.O..=u=...
  .O.....=|=...
  P..._...@....
  M.....k......
  .....F.S.....
  ......z......
  *B.W.....W.E.
  .............
  ..........Ib.
  .........Z...
legend:
  b: {thing: bloater, id: first, facing: west, route: ["4,6"], seconds: {bare: 5}}
  B: {thing: bloater, id: second, facing: east, route: ["8,6"], seconds: {bare: 5}}
  I: ice-block
  W: cracked-wall
  z: {thing: brazier, buffs: [burning]}
  Z: {thing: brazier, buffs: [burning], sends: fire}
  "=": fence
  F: fountain
  k: block
  _: {thing: plate, sends: weight}
  "|": {thing: gate, opens: weight}
  u: {thing: water-pot, id: pot}
  S: {thing: stairs, facing: north}
  "*": {thing: wisp, opens: fire}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: {flame: 1}
needs: [bloater, strip, steam, fountain, block, water-pot, thaw]
solution:
  - walk 7,3
  - push west 2
  - walk 4,4
  - push north
  - lift pot
  - walk 8,7
  - throw 9,9
  - wait 1
  - walk 4,1
  - push south 3
  - walk 3,5
  - push east
  - walk 9,8
  - cast flame 10,8
  - walk 7,2
  - wait 28
  - walk 11,6
wisp:
  - walk 7,3
  - push west 2
  - walk 4,4
  - push north
  - lift pot
  - walk 4,1
  - push south 3
  - walk 3,5
  - push east
  - walk 8,8
  - throw 11,8
  - wait 1
  - walk 9,8
  - cast flame 10,8
  - walk 7,2
  - wait 28
  - walk 0,6
  - walk 11,6
traps:
  put out the first fire and let it go:
    - walk 7,3
    - push west 2
    - walk 4,4
    - push north
    - lift pot
    - walk 8,7
    - throw 9,9
    - wait 1
    - walk 9,8
    - cast flame 10,8
    - walk 7,2
    - wait 28
    - expect gone second
    - expect blocked 11,6
  just thaw the ice:
    - walk 9,8
    - cast flame 10,8
    - walk 7,2
    - wait 28
    - expect gone first
    - expect blocked 11,6
  keep the pot as the kettle:
    - walk 7,3
    - push west 2
    - walk 4,4
    - push north
    - lift pot
    - walk 5,6
    - drop 5,5
    - walk 9,8
    - cast flame 10,8
    - walk 7,2
    - wait 28
    - expect blocked 11,6
