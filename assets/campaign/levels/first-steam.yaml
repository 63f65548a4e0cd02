# Flame burns, thaws and boils; steam turns a vane, and what is wet must be dried before it lights.
# Devices: order, two jobs
format: 1
name: First Steam
ground: |
  ....gggggs...
  ..gggggggss..
  .gggsssssssg.
  ggggsssssssgg
  gggggsssssgg.
  ggwwwwssww...
  gwwwwswdww...
  gwwwwwwdww...
  .wwwwdddww...
  ..wwwdwww....
  ..gggddgg....
  ...gggdgg....
  .....ggg.....
heights: |
  ....444332...
  ..443333322..
  .33322222222.
  3332222222222
  322222222222.
  3211111111...
  2111111111...
  2111111111...
  .111111111...
  ..1111111....
  ..1111111....
  ...111111....
  .....111.....
things: |
  ....P.O..E...
  ..O......|=..
  .P...AFB.....
  M.........u..
  ....._.......
  ......L......
  O....v.......
  .......I.....
  .....x.......
  .............
  .............
  ......@......
  .............
legend:
  x: bramble
  I: ice-block
  "=": fence
  v: {thing: vane, sends: wind}
  L: {thing: lift, opens: wind}
  _: {thing: plate, sends: weight}
  F: {thing: fountain, opens: weight}
  A: {thing: brazier, buffs: [burning], sends: west}
  B: {thing: brazier, sends: east}
  "|": {thing: gate, opens: {all: [not west, east]}}
  u: water-pot
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [flame]
needs: [flame, boil, thaw, douse, lift, vane]
solution:
  - cast flame 5,8    # its steam shows what the lift does
  - wait 5
  - cast flame 7,7
  - wait 7
  - walk 6,5
  - cast flame 6,6
  - wait 1.5
  - walk 5,4
  - wait 1
  - walk 7,3
  - cast flame 7,2    # dries it
  - wait 1.5
  - cast flame 7,2
  - wait 1
  - walk 9,0
alternatives:
  use the water pot:
    - cast flame 5,8
    - wait 5
    - cast flame 7,7
    - wait 7
    - walk 6,5
    - cast flame 6,6
    - wait 1.5
    - walk 7,3
    - cast flame 7,2
    - lift 10,3
    - walk 6,4
    - throw 4,2
    - wait 2
    - walk 9,0
traps:
  light it before the fountain runs:
    - cast flame 5,8
    - wait 5
    - cast flame 7,7
    - wait 7
    - walk 6,5
    - cast flame 6,6
    - wait 1.5
    - walk 7,3
    - cast flame 7,2
    - walk 5,4
    - wait 1
    - walk 7,3
    - wait 1
    - expect blocked 9,0
  push the ice:
    - cast flame 5,8
    - wait 5
    - walk 7,8
    - push north
    - wait 7
    - expect blocked 6,5
