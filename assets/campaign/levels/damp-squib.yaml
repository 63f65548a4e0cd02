# The short fuse starts a fountain that drowns the long one, so slow it with a splash, at the bend where most gets wet.
format: 1
name: A Damp Squib
ground: |
  .ggggggsgg..ggg.
  ggggggggggs.sssg
  gggggggggg..sssg
  ggggwwwgggww#s##
  gggwwwwwgswwddg.
  ggggwwwgggwwdgg.
  ggggggggggwwdgg.
  .gggggggggwwddg.
  .gggggggggwwgdgg
  ..wwwgwwwwwwgdgg
  ..wwwdddwwwgddg.
  ...wggddddddgg..
  .....ggggggg....
heights: |
  .332222111..222.
  33111111111.1112
  3211111111..1111
  3111111111111111
  211111111111111.
  211111111111111.
  211111111111111.
  .11111111111111.
  .111111111111111
  ..11111111111111
  ..1111111111111.
  ...11111111111..
  .....1111111....
things: |
  .P.O.M.F......O.
  O.,,,,,,,,Z..E..
  P.,.............
  .,,..........|..
  M,.......z......
  .,.......,......
  .,.......,......
  .,,,,,,,,,......
  .....,..........
  .....+..........
  ................
  ........@..u....
  ................
legend:
  ",": {thing: dry-grass, seconds: {wet: 40}}
  +: [{thing: dry-grass, seconds: {wet: 40}}, fence]
  z: {thing: brazier, sends: near}
  Z: {thing: brazier, sends: far}
  F: {thing: fountain, opens: near}
  "|": {thing: gate, opens: {all: [near, far]}}
  u: {thing: water-pot, id: pot}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame]
needs: [flame, dry-grass, water-pot, brazier]
solution:
  - lift pot
  - walk 12,6
  - throw 9,6
  - walk 5,10
  - cast flame 5,9
  - wait until near
  - wait 1
  - walk 13,1
traps:
  just light it:
    - cast flame 5,9
    - wait 16
    - expect blocked 13,1
  put out the near brazier:
    - cast flame 5,9
    - lift pot
    - walk 12,4
    - wait until near
    - wait 2
    - throw 9,4
    - wait 12
    - expect blocked 13,1
  splash the straight stretch:
    - lift pot
    - walk 7,10
    - throw 7,7
    - cast flame 5,9
    - wait 16
    - expect blocked 13,1
