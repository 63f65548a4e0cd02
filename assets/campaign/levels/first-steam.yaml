# A gust turns the vane for a moment, but a fire beside the pool keeps it turning.
format: 1
name: First Steam
ground: |
  ......ggggggg..
  ...gggggggsssg.
  ..ggggggggsssg.
  .gggggggg##s##.
  ggwwwwggggdddg.
  gwwwwwwggggdww.
  gwwwwwfggggdgww
  .wfsssddddddgww
  .wwssgddgggggw.
  ..wwwwwdwwwww..
  ...wwggdggww...
  ....gdddgg.....
  .....ggg.......
heights: |
  ......4444333..
  ...44444442222.
  ..444333342222.
  .3333222322222.
  32111112222222.
  21111111222111.
  211111111221111
  .11111111111111
  .1111111111111.
  ..11111111111..
  ...111111111...
  ....111111.....
  .....111.......
things: |
  .......P.O.....
  ....O.P....E...
  ..P..M.........
  .M.........|...
  O..............
  ...........S...
  ...........I=..
  ..vz........=..
  ...............
  .......x.......
  ...............
  ......@........
  ...............
legend:
  x: bramble
  "=": fence
  z: brazier
  I: ice-block
  v: {thing: vane, sends: wind, hold: 1}
  "|": {thing: gate, opens: wind}
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame]
needs: [flame, boil, steam, thaw, vane]
solution:
  - cast flame 7,9
  - wait 5
  - cast flame 3,7
  - cast flame 11,6
  - wait 7
  - walk 11,1
traps:
  blow and run:
    - cast flame 7,9
    - wait 5
    - cast flame 11,6
    - wait 7
    - cast gust 2,7
    - walk 11,5
    - expect blocked 11,1
  blow the ice aside:
    - cast flame 7,9
    - wait 5
    - cast flame 3,7
    - walk 10,7
    - cast gust 13,5
    - wait 2
    - expect blocked 11,1
