# The last fire is too far from the wall, but a bloater that steam has stripped burns quietly and walks on, so make steam there too.
# Devices: missing part, two jobs, second prize
format: 1
name: The Walking Bomb
ground: |
  ...ggggggggsss..
  .gggggsssggsss..
  gggggssssdddggg.
  ggggggsssddddgg.
  ###gssssggggdddg
  ss##ssssgswwg#ss
  sssssssssssssswg
  s.swwwwwwwwwwwwg
  ..ddddddddddddgg
  ..ggggggg.ggdgg.
  ....ggg.....gg..
heights: |
  ...44333332222..
  .4433222222222..
  443322222222222.
  333222222222222.
  2222222222222222
  1122112221112221
  1111111111111111
  1.11111111111111
  ..11111111111111
  ..1111111.11111.
  ....111.....11..
things: |
  ...P.O..P..=u=..
  .O.M.......=|=..
  P......_........
  M........k...@..
  .....F..........
  E...z....Z.....S
  ..W.........Ib..
  *.W.............
  ................
  ................
  ................
legend:
  b: {thing: bloater, id: bloater, facing: west}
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
  - walk 9,4
  - push north
  - walk 10,2
  - push west 2
  - lift pot
  - walk 9,4
  - throw 9,5
  - wait 1
  - walk 7,1
  - push south 3
  - walk 8,5
  - push west 2
  - walk 12,5
  - cast flame 12,6
  - walk 15,7
  - walk 10,8
  - wait until bloater at 11,6
  - walk 7,8
  - wait until bloater at 8,6
  - walk 3,8
  - wait 7
  - walk 0,5
wisp:
  - walk 9,4
  - push north
  - walk 10,2
  - push west 2
  - lift pot
  - walk 7,1
  - push south 3
  - walk 8,5
  - push west 2
  - walk 12,4
  - throw 12,6    # wets the bloater, and spares the fire
  - wait 1
  - walk 12,5
  - cast flame 12,6
  - walk 15,7
  - walk 10,8
  - wait until bloater at 11,6
  - walk 7,8
  - wait until bloater at 8,6
  - walk 3,8
  - wait 7
  - walk 1,6
  - walk 0,7
  - walk 0,5
traps:
  put out the first fire and lead it on:
    - walk 9,4
    - push north
    - walk 10,2
    - push west 2
    - lift pot
    - walk 9,4
    - throw 9,5
    - wait 1
    - walk 12,5
    - cast flame 12,6
    - walk 15,7
    - walk 10,8
    - wait until bloater at 11,6
    - walk 7,8
    - wait until bloater at 8,6
    - walk 3,8
    - wait 7
    - expect gone bloater
    - expect blocked 0,5
  lead it past the steaming pool:
    - walk 12,5
    - cast flame 12,6
    - walk 15,7
    - walk 10,8
    - wait until bloater at 11,6
    - walk 7,8
    - wait 6
    - expect gone bloater
    - expect blocked 0,5
