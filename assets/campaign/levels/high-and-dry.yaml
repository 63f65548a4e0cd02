# Gas cannot climb to the only fire, but the watcher can, so lay the cloud in its way and use it as a weight before it is a bomb.
# Devices: sequel, missing part, two jobs, order
format: 1
name: High and Dry
ground: |
  ..ggggggg.......
  .ggggggggggg..s.
  gggdddddddddssss
  ggddggggggwss.s.
  ggd#wwwwwwwwsw..
  ggdwsssssssssw..
  g#swwwwswwwwww..
  ggdgwwwwwwwwww..
  .gdgggggggggw...
  .gdddddggggw....
  ..gggfddddww.gg.
  ....fww.gdddddg.
  .............gg.
heights: |
  ..3333322.......
  .33222222221..1.
  3211111111111111
  3211111111122.1.
  21111111111111..
  21111111111111..
  11111111111111..
  11111111111111..
  .111111111111...
  .11111111111....
  ..1111111111.11.
  ....111.1111111.
  .............11.
things: |
  ..P.O.P.........
  .O.M....M.......
  P...........o..E
  M..........F....
  ............S...
  ....1....|..w...
  ..I....v........
  ................
  ..........G.....
  ................
  ..............@.
  ...........B....
  ................
legend:
  w: {thing: watcher, id: watcher, facing: south, route: ["10,5"]}
  B: {thing: bloater, id: bloater, facing: south}
  G: {thing: gas, id: cloud}
  F: campfire
  o: {thing: boulder, id: boulder}
  S: {thing: stairs, facing: north}
  "1": {thing: plate, sends: near, hold: 2}
  v: {thing: vane, id: vane, sends: wind, hold: 7}
  I: {thing: gate, facing: south, opens: near}
  "|": {thing: gate, facing: east, opens: wind}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [gust, watcher, gas, vane, plate, campfire, detonate]
solution:
  - walk 13,11
  - cast gust bloater
  - strike bloater
  - walk 10,9
  - cast gust cloud    # on to its path, while you are still on this bank
  - walk 7,8
  - wait until watcher at 10,5
  - wait 1
  - cast gust vane
  - walk 6,8
  - wait 1
  - walk 2,7
  - wait until near
  - walk 2,3
  - wait until watcher at 8,5
  - wait 1
  - walk 6,3
  - cast gust vane
  - walk 7,3
  - wait until watcher at 12,5
  - wait until watcher at 10,5
  - wait 1
  - walk 9,3
  - wait 1
  - walk 10,2    # it runs through the gas and up the stairs
  - wait 5
  - walk 15,2
traps:
  lead it up the stairs as it is:
    - walk 13,11
    - cast gust bloater
    - strike bloater
    - walk 7,8
    - wait until watcher at 10,5
    - wait 1
    - cast gust vane
    - walk 6,8
    - wait 1
    - walk 2,7
    - wait until near
    - walk 2,3
    - wait until watcher at 8,5
    - wait 1
    - walk 6,3
    - cast gust vane
    - walk 7,3
    - wait until watcher at 12,5
    - wait until watcher at 10,5
    - wait 1
    - walk 9,3
    - wait 1
    - walk 10,2    # it runs through the gas and up the stairs
    - wait 5
    - expect gone watcher
    - expect blocked 15,2
  blow the cloud over to the far bank:
    - walk 13,11
    - cast gust bloater
    - strike bloater
    - walk 10,9
    - cast gust cloud
    - wait 1
    - walk 10,8
    - cast gust cloud
    - wait 3
    - expect blocked 15,2
