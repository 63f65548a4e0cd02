# The ice slides past the plate unless it is thawed, and melts away unless it is frozen again.
format: 1
name: A Slippery Customer
ground: |
  ...gggg..gggg...
  .gggggggggggggg.
  ggggggggggg#sss.
  gggddddddddssss.
  gggdggggggg#sgg.
  gggdgggggggg....
  gggddddgigg.....
  .gwwggdgig......
  .wwwwwddig.ss...
  ..wwww.ssssss...
  ...ww...s..s....
heights: |
  ...4444..4433...
  .44433333333333.
  443333333332222.
  433222222222222.
  333222222222222.
  332111111111....
  32211111111.....
  .211111111......
  .111111111.11...
  ..1111.111111...
  ...11...1..1....
things: |
  ...P.O...P.M....
  .P.....M......P.
  O.P..........E..
  ...........|....
  ....=======.....
  M..S............
  ........I.......
  .....@..........
  ................
  .........._.....
  ........=.......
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
  - walk 8,5
  - push south
  - wait 2
  - walk 7,9
  - cast flame ice
  - push east 2
  - cast frost ice
  - walk 13,2
traps:
  shove it at the plate:
    - walk 8,5
    - push south
    - wait 2
    - walk 7,9
    - push east
    - wait 2
    - expect gone 8,6
  blow it at the plate:
    - walk 8,5
    - push south
    - wait 2
    - walk 7,9
    - cast gust ice
    - wait until calm
    - expect blocked 13,2
  thaw it and run:
    - walk 8,5
    - push south
    - wait 2
    - walk 7,9
    - cast flame ice
    - push east 2
    - walk 10,3
    - expect blocked 13,2
