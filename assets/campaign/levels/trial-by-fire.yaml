# Your one crate is both the torch and the weight, so quench it in the ford, and it is wet enough to pass the fires.
# Devices: two jobs, order, undoing
format: 1
name: Trial by Fire
ground: |
  ..gg#gggg.......
  .sssssssdgg.....
  .sss#gggdgg.....
  ..gggwwgdgg.....
  .gggwfffdgg.....
  .ggwwfffdgg.....
  gggwfffgdg..gg..
  gggffggdds.gsssg
  .ggggdddddddsssg
  ..ggddgggs.gsssg
  ...gddggg...gg..
  ....ggg.........
heights: |
  ..3323333.......
  .2222222223.....
  .2222222222.....
  ..221112122.....
  .3211111111.....
  .3111111111.....
  3211111111..11..
  2211111111.11111
  .111111111111111
  ..11111111.11111
  ...111111...11..
  ....111.........
things: |
  ...P..O.P.......
  ..E.G.....M.....
  ................
  ........S.......
  .P......x.......
  .M..............
  O...............
  .........f......
  ......c......_..
  .........f......
  ....@...........
  ................
legend:
  f: campfire
  c: {thing: crate, id: crate}
  x: bramble
  _: {thing: plate, sends: weight}
  G: {thing: gate, opens: weight, facing: east}
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
needs: [crate, campfire, water, douse, boil, plate, stairs]
solution:
  - walk 5,8
  - push east 2
  - walk 8,9
  - push north 3    # alight from the fire, and up against the bramble
  - walk 9,5
  - push west
  - wait 3
  - walk 7,4
  - push south 3
  - walk 6,8
  - push east 6
  - walk 2,1
traps:
  straight between the fires:
    - walk 5,8
    - push east 7
    - expect gone 6,8
    - expect blocked 2,1
  soak it and pass the fires first:
    - walk 6,9
    - push north 2
    - walk 6,5
    - push south 2
    - walk 5,8
    - push east 7
    - wait until calm
    - expect blocked 2,1
  spend the crate on the bramble:
    - walk 5,8
    - push east 2
    - walk 8,9
    - push north 3
    - wait until calm
    - walk 5,1
    - expect blocked 2,1
