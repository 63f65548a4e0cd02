# The ice slides past the plate unless it is thawed, and melts away unless it is frozen again.
format: 1
name: A Slippery Customer
ground: |
  ...gggg..gggg...
  .gggggggggggggg.
  ggggggggggg#sss.
  gggddddddddssss.
  gggdggggggg#sgg.
  gggdggggwww.....
  gggdggigwwww....
  .ggdggigwww.....
  ..gdddigg.ss....
  ..gggdssssssss..
  ...ggggg..ss....
  .....gg.........
heights: |
  ...4444..4433...
  .44433333333333.
  443333333332222.
  433222222222222.
  333222222222222.
  332111111111....
  322111111111....
  .21111111111....
  ..1111111111....
  ..111111111111..
  ...111111111....
  .....11.........
things: |
  ...P.O...P.M....
  .P.....M......P.
  O.P..........E..
  ...........|....
  ....=======.....
  M..S............
  ......I.........
  ................
  ....@...........
  ..........._....
  .....===........
  ................
legend:
  I: {thing: ice-block, id: ice}
  _: {thing: plate, sends: weight}
  "|": {thing: gate, opens: weight}
  "=": fence
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost]
needs: [ice-block, thaw, freeze, flame, frost]
solution:
  - walk 6,5
  - push south
  - wait 2
  - walk 5,9
  - cast gust ice
  - wait 1
  - walk 8,9
  - cast flame ice
  - push east 2
  - cast frost ice
  - walk 13,2
traps:
  shove it at the plate:
    - walk 6,5
    - push south
    - wait 2
    - walk 5,9
    - push east
    - wait 2
    - expect gone 6,6
  thaw it and run:
    - walk 6,5
    - push south
    - wait 2
    - walk 5,9
    - cast gust ice
    - wait 1
    - walk 8,9
    - cast flame ice
    - push east 2
    - walk 10,3
    - expect blocked 13,2
