# No gust reaches the vane, but a fuse reaches the water beside it, and steam is wind.
format: 1
name: The Kettle
ground: |
  .gggggggggggg.
  gwwswwwwwssswg
  gwwwwwwwwwswwg
  gwwggggggggggg
  .wwwwwwwgddggg
  .wwwwwwwgdddgg
  ..wwwwwfggddg.
  ....wwffggggg.
heights: |
  33333333333333
  21111111111112
  11111111111111
  11111111111111
  11111111111111
  11111111111111
  11111111111111
  11111111111111
things: |
  ..P.......O.P.
  M..v......E...
  ..........|...
  ...,,,,+,,....
  ..............
  ..............
  ..........@...
  ............p.
legend:
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
  ",": dry-grass
  p: pot
  +: [dry-grass, fence]
  v: {thing: vane, sends: wind}
  "|": {thing: gate, opens: wind}
skills: [gust, flame]
needs: [flame, boil, vane]
solution:
  - cast flame 9,3
  - wait until wind
  - walk 10,1
traps:
  blow across the pond:
    - walk 8,4
    - cast gust 5,2
    - wait 2
    - expect blocked 10,1
