# The short fuse starts a fountain that drowns the long one, so slow it with a splash, at the bend where most gets wet.
format: 1
name: A Damp Squib
ground: |
  .gggggggggg.....
  ggggggggggsg....
  gggggggsgggg....
  gggggggggggww...
  ggggggwwgggww...
  ggggggwwgsgww.gg
  .wwggggggggwwsss
  .wwggggggggwwsss
  .wwwgwwwwwwww#s#
  ..wwgwwwwwwwggdg
  ..ggddggdgggdddg
  ...ggddddddddgg.
  .....gggggg.....
heights: |
  .4443333222.....
  442222222222....
  422222222222....
  3222222222211...
  3222222222211...
  2222222222211.11
  .112222222211111
  .112222222211111
  .111211111111111
  ..11211111111111
  ..11111111111111
  ...111111111111.
  .....111111.....
things: |
  .P.O.M..........
  O.,,,,,,,,Z.....
  P,,....F........
  .,..............
  M,,,,...........
  ....,....z......
  ....,....,.....E
  ....,,,,,,......
  ....,.........|.
  ....,...........
  ................
  .......@..u.....
  ................
legend:
  ",": {thing: dry-grass, seconds: {wet: 40}}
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
  - walk 8,10
  - throw 8,7
  - walk 4,10
  - cast flame 4,9
  - wait until near
  - wait 1
  - walk 15,6
traps:
  just light it:
    - cast flame 4,9
    - wait 16
    - expect blocked 15,6
  splash the straight stretch:
    - lift pot
    - walk 6,10
    - throw 6,7
    - cast flame 4,9
    - wait 16
    - expect blocked 15,6
  fan the long fuse:
    - walk 4,10
    - cast flame 4,9
    - cast gust 4,7
    - cast gust 4,7
    - wait 16
    - expect blocked 15,6
