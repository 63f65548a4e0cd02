# The launcher falls short of the far fire until it is pushed into the lake, where it stays, so it must do its other work first.
# Devices: yard, order, two jobs, second prize
format: 1
name: Pot Shots
ground: |
  ..gggggsssg...
  .ggggggsssg...
  gggsssgwww....
  gggsssgwwwd...
  gggggwwwwwdg..
  ggggdwwwwwdg..
  gggdddddddd...
  ggddgggggww...
  .gdggggggwwsss
  .gdggggggwwsss
  .gdddggggwwss.
  ..gggggg.ww...
heights: |
  ..444331111...
  .4433331111...
  4433333111....
  43333331111...
  433331111111..
  322211111111..
  21111111111...
  21111111111...
  .1111111111111
  .1111111111111
  .111111111111.
  ..111111111...
things: |
  ..P.O...b.....
  .O............
  P...a.........
  M.............
  P.............
  ..............
  .H............
  ..............
  ......L......*
  .._.........c.
  ....I.........
  ..@...........
legend:
  a: {thing: campfire, sends: high}
  b: {thing: campfire, sends: far}
  c: {thing: campfire, sends: near}
  L: [{thing: block, id: carriage}, {thing: launcher, facing: north, fires: water-pot, opens: trigger}]
  _: {thing: plate, sends: trigger}
  I: {thing: ice-block, id: floe}
  H: hearth
  "*": wisp
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, {frost: 1}]
win: {signal: {all: [not high, not far, not near]}}
needs: [launcher, douse, block]
solution:
  - walk 7,8
  - push west 2
  - walk 4,11
  - push north    # the ice stops against the carriage
  - wait 1
  - walk 3,9
  - push east
  - wait 4
  - walk 9,9
  - cast frost 12,9
  - walk 4,9
  - push north 2
  - walk 2,9
  - wait until not high
  - walk 3,6
  - push east 4
  - walk 8,7
  - push north    # into the lake
  - walk 2,9
  - wait 2
alternatives:
  fish a pot out from the ice:
    - walk 2,9
    - wait 1.5
    - walk 6,9
    - push north 2
    - walk 7,6
    - push west
    - walk 6,6
    - cast frost 6,5
    - walk 6,5
    - lift 6,4
    - walk 8,9
    - throw 11,9
    - walk 2,9
    - wait until not high
    - walk 4,6
    - push east 3
    - walk 8,7
    - push north
    - walk 2,9
    - wait 2
  blow two pots ashore and throw them:
    - walk 2,9
    - wait 1.5
    - walk 4,5
    - cast gust 6,4
    - wait 1.5
    - walk 10,4
    - lift 9,4
    - walk 10,3
    - throw 8,1
    - walk 2,9
    - wait 1.5
    - walk 4,5
    - cast gust 6,4
    - wait 1.5
    - walk 10,4
    - lift 9,4
    - walk 8,9
    - throw 11,9
    - walk 6,9
    - push north 2
    - walk 7,6
    - push west
    - walk 2,9
    - wait 2
wisp:
  - walk 2,9
  - wait 1.5
  - walk 4,5
  - cast gust 6,4
  - walk 7,8
  - push west 2
  - walk 4,11
  - push north
  - wait 1
  - walk 3,9
  - push east
  - walk 4,9
  - push north 2
  - walk 2,9
  - wait until not high
  - walk 3,6
  - push east 4
  - walk 8,7
  - push north
  - walk 10,4
  - lift 9,4
  - walk 2,9
  - wait until not far
  - walk 9,9
  - cast frost 10,9
  - walk 13,8
  - drop 12,8
  - strike 12,8
  - wait 1
traps:
  shoot from the shore and walk out on the frost:
    - walk 6,9
    - push north 2
    - walk 5,6
    - push east 2
    - walk 2,9
    - wait 2
    - walk 8,9
    - cast frost 9,9
    - walk 9,9
    - expect blocked 11,9
