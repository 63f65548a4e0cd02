# The launcher falls short of the far fire even from the water, and the twin fires light each other again, so the one frost is not for a fire.
# Devices: yard, order, decoy, second prize
format: 1
name: Pot Shots
ground: |
  ....gggsss...
  ..ggggwsss...
  .gggggwwww...
  .gggggwwwww..
  ggsssswwsww..
  ggsssswwsww..
  gggggdwwwww..
  ggggddwwwww..
  .gdddddddddg.
  .gdgggggggdg.
  .gddggggggg..
  ...gggggggg..
heights: |
  ....322111...
  ..43321111...
  .433321111...
  .4332211111..
  43222211111..
  32222211111..
  32222111111..
  21111111111..
  .11111111111.
  .11111111111.
  .1111111111..
  ...11111111..
things: |
  ....P...b....
  ..P.O........
  .O...........
  ..M..........
  P............
  ...aa........
  M............
  .H...........
  ....._..I....
  .......L...*.
  .............
  .....@.......
legend:
  a: {thing: campfire, sends: high}
  b: {thing: campfire, sends: far}
  L: [{thing: crate, id: carriage}, {thing: launcher, facing: north, fires: water-pot, opens: trigger}]
  _: {thing: plate, sends: trigger}
  I: {thing: ice-block, id: floe}
  H: hearth
  "*": {thing: wisp, opens: {all: [trigger, not far]}}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, {frost: 1}]
win: {signal: {all: [not high, not far]}}
needs: [launcher, douse, frost]
solution:
  - walk 8,9
  - push west 3
  - walk 5,8
  - wait until not high
  - walk 3,9
  - push east 3
  - walk 7,10
  - push north 2
  - wait 1.5
  - cast frost carriage
  - cast gust carriage    # a gunboat
  - wait 1
  - walk 5,8
  - wait 2.5
alternatives:
  build a pier for the launcher:
    - walk 8,9
    - push west 3
    - walk 5,8
    - wait until not high
    - walk 8,9
    - push north
    - wait 1.5
    - walk 3,9
    - push east 4
    - walk 8,7
    - cast frost 8,6
    - walk 8,10
    - push north 3
    - wait 1
    - walk 5,8
    - wait 2.5
  walk out and throw:
    - walk 8,9
    - push north
    - wait 1.5
    - cast gust floe
    - walk 5,8
    - wait 3.5
    - walk 8,8
    - cast frost 8,7
    - walk 8,5
    - lift 7,5
    - walk 8,4
    - throw 8,1
    - walk 8,4
    - lift 7,4
    - walk 4,7
    - throw 4,5
    - wait 1
wisp:
  - walk 8,9
  - push west
  - walk 6,8
  - push south
  - walk 5,8
  - wait 0.5
  - walk 5,6
  - wait 1
  - lift 6,6
  - drop 4,7
  - walk 5,10
  - push east
  - walk 7,11
  - push north 3
  - wait 1.5
  - cast frost carriage
  - cast gust carriage
  - walk 10,8
  - cast gust floe    # it holds the plate
  - wait until not far
  - walk 11,9
  - lift 4,7
  - throw 4,5
  - wait 1
traps:
  freeze a fire and shoot from the water:
    - walk 4,7
    - cast frost 4,5
    - wait 4
    - walk 8,9
    - push west 3
    - walk 5,8
    - wait until not high
    - walk 3,9
    - push east 3
    - walk 7,10
    - push north 2
    - walk 5,8
    - wait 8
    - expect blocked 8,1
  sail first:
    - walk 7,10
    - push north 2
    - wait 1.5
    - cast frost carriage
    - cast gust carriage    # a gunboat
    - wait 1
    - walk 5,8
    - wait 2.5
    - expect blocked 4,5
