# The only weight for the first plate is the watcher on the second, so let it see you, then hide so that it goes back.
# Devices: two jobs, undoing, order
format: 1
name: In Plain Sight
ground: |
  ..ggggggg.......
  .ggggggggggg.#s.
  gggdddddddddssss
  ggddggggggwww#s.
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
  .33222222221.11.
  3211111111111111
  321111111111111.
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
  P............!.E
  M...............
  ................
  ....1....|..w...
  ..I....v........
  ................
  ................
  ................
  ..............@.
  ...........B....
  ................
legend:
  w: [{thing: plate, sends: far}, {thing: watcher, id: watcher, facing: south}]
  B: {thing: bloater, id: bloater, facing: south}
  "1": {thing: plate, sends: near, hold: 2}
  v: {thing: vane, id: vane, sends: wind, hold: 7}
  I: {thing: gate, facing: south, opens: near}
  "|": {thing: gate, facing: east, opens: wind}
  "!": {thing: gate, opens: far}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [watcher, plate, vane, gust]
solution:
  - walk 13,11
  - cast gust bloater
  - strike bloater
  - walk 10,8    # into its gaze
  - wait 2
  - walk 8,8
  - cast gust vane
  - walk 6,8
  - wait 1
  - walk 2,7
  - wait until near
  - walk 2,3    # behind the wall
  - wait until watcher at 8,5
  - wait 1
  - walk 6,3
  - cast gust vane
  - wait until far
  - walk 15,2
traps:
  keep out of its sight:
    - walk 13,11
    - cast gust bloater
    - strike bloater
    - walk 6,10
    - walk 6,8
    - cast gust vane
    - walk 2,7
    - wait 5
    - expect blocked 2,5
  lead it back along the bank:
    - walk 13,11
    - cast gust bloater
    - strike bloater
    - walk 10,8
    - wait 2
    - walk 8,8
    - cast gust vane
    - walk 6,8
    - wait 1
    - walk 2,7
    - wait until near
    - walk 6,3
    - cast gust vane
    - walk 9,3
    - wait 1
    - walk 12,2
    - wait 10
    - expect blocked 15,2
