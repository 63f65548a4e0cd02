# The fires light each other again, and the one splash that reaches all five falls down the crack, so plug the crack and stop the launcher on the ice in line with it.
# Devices: yard, order, two jobs, decoy, second prize
format: 1
name: Pot Shots
ground: |
  ..gggg....
  .ggggggg..
  gggsss.gg.
  gggs......
  gggsssggg.
  ggggsgggg.
  ggddidddg.
  ggdiisddg.
  .ggddwggg.
  ..gggwwgg.
  ...ggww...
heights: |
  ..3433....
  .3322221..
  432111.11.
  3221......
  322111111.
  221111111.
  211111111.
  211111111.
  .11111111.
  ..1111111.
  ...1111...
things: |
  ..P.O.....
  .M..H.P...
  P..cde..*.
  ...b......
  O..a......
  ..........
  ......L...
  ....._....
  ....I..B..
  ...@......
  ..........
legend:
  a: {thing: campfire, sends: first}
  b: {thing: campfire, sends: second}
  c: {thing: campfire, sends: third}
  d: {thing: campfire, sends: fourth}
  e: {thing: campfire, sends: fifth}
  # At a reach of 4 a pot breaks past the middle of its tile, and the splash is lopsided.
  L: [{thing: crate, id: carriage}, {thing: launcher, facing: north, fires: water-pot, reach: 3.9, opens: trigger}]
  _: {thing: plate, sends: trigger}
  B: {thing: block, id: stone}
  I: {thing: ice-block, id: floe}
  H: hearth
  "*": wisp
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, {frost: 1}]
win: {signal: {all: [not first, not second, not third, not fourth, not fifth]}}
needs: [launcher, douse, plate]
solution:
  - walk 6,7
  - push north
  - walk 7,5
  - push west 2
  - walk 4,4
  - push south    # the ice block would melt as a plug, but it makes a good stop
  - wait 2
  - walk 7,9
  - push north 4
  - walk 8,4
  - push west 3
  - walk 4,5
  - push north
  - walk 5,7
  - wait 4
alternatives:
  plug it with the stone and blow the launcher into line:
    - walk 7,9
    - push north 4
    - walk 8,4
    - push west 3
    - walk 4,5
    - push north
    - walk 6,5
    - push south
    - walk 5,7
    - push east
    - walk 8,7
    - cast frost carriage
    - cast gust carriage
    - wait 2
    - walk 5,7
    - wait 4
  keep four fires down and frost the fifth:
    - walk 7,6
    - push west 2
    - wait 1.5
    - walk 7,9
    - push north 2
    - walk 8,6
    - push west 2
    - walk 2,6
    - push east
    - wait 1.5
    - walk 5,5
    - push south    # from stop to trigger
    - wait 4
    - cast frost 3,4
    - wait 4
wisp:
  - walk 7,9
  - push north 5
  - wait 1
  - walk 8,2
  - walk 4,9
  - cast gust floe    # past the place for the launcher, and short of the heat
  - walk 6,5
  - push south
  - walk 5,7
  - push east
  - walk 8,7
  - cast frost carriage
  - cast gust carriage
  - wait 2
  - walk 5,6
  - walk 4,6
  - cast gust floe    # last of all, since it melts there
  - walk 5,7
  - wait 4
traps:
  ice in the crack, stone on the plate, launcher into line:
    - walk 4,9
    - push north
    - wait 2
    - walk 7,9
    - push north
    - walk 8,7
    - push west 2
    - walk 7,6
    - push west 2
    - wait 8
    - expect gone 4,8
  shell the corner and frost an end:
    - walk 7,9
    - push north
    - walk 8,7
    - push west 2
    - walk 7,6
    - push west 2
    - wait 4
    - cast frost 3,4
    - wait 8
    - expect blocked 5,2
  fire into the open crack:
    - walk 7,9
    - push north 3
    - walk 6,5
    - push south
    - walk 5,7
    - push east
    - walk 8,7
    - cast frost carriage
    - cast gust carriage
    - wait 2
    - walk 5,7
    - wait 8
    - expect blocked 3,2
