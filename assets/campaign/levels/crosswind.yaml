# The beetle, the pond and the blight all need the one frost, so douse the campfire with the pot and keep the cold in its ashes, and ice the pond before the fan stops.
# Devices: two jobs, order, decoy, second prize
format: 1
name: Crosswind
ground: |
  ..gggggggg.....
  .ggsssssggg.gg.
  ggssssssggg.gsg
  gssggwwws...gsg
  .gg..wwww...#s.
  .gg...www....s.
  ..s..........s.
  ..s....gggggddg
  ..s....ddddddgg
  ......gdddgggg.
  .....gddgggg...
  ...ssddgg......
heights: |
  ..33333333.....
  .3322223332.22.
  32222222322.211
  222221112...111
  .22..1111...11.
  .22...111....1.
  ..1..........1.
  ..1....11111111
  ..1....11111111
  ......11111111.
  .....1111111...
  ...111111......
things: |
  ..P.O...MP.....
  .M.F...a..O.P..
  P.L..........E.
  O.......b......
  .P...........|.
  ...............
  .............X.
  ...............
  ..k.....f.....*
  ...........@...
  .........u.....
  ...............
legend:
  F: {thing: fan, facing: south, opens: weight}
  L: {thing: launcher, facing: east, fires: water-pot, reach: 5.3, every: 2}
  k: [{thing: plate, sends: weight}, {thing: beetle, id: beetle, facing: north}]
  a: {thing: brazier, buffs: [burning], sends: north}
  b: {thing: brazier, buffs: [burning], sends: south}
  f: {thing: campfire, sends: camp}
  u: water-pot
  X: blight
  "*": {thing: wisp, opens: {all: [not north, south]}}
  "|": {thing: gate, opens: {all: [not north, not south, not camp]}}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [{frost: 1}, whirlwind]
needs: [whirlwind, frost, launcher, fan, beetle, douse]
solution:
  - lift 9,10
  - walk 10,8
  - throw 8,8
  - wait 1
  - walk 8,9
  - cast frost 8,8
  - cast whirlwind 8,4    # the pots break on ice
  - wait until not south
  - walk 9,8
  - cast whirlwind beetle
  - wait 1.5
  - cast whirlwind beetle
  - walk 7,8
  - cast whirlwind 13,6
  - walk 13,7
  - strike 13,6
  - wait until not north
  - walk 13,2
wisp:
  - lift 9,10
  - walk 10,8
  - throw 8,8
  - wait 1
  - walk 9,8
  - cast frost 8,8
  - cast whirlwind beetle
  - walk 4,11
  - cast whirlwind beetle    # only aside, so that it walks back
  - wait until not north
  - walk 9,8
  - cast whirlwind 8,8
  - walk 14,8
  - wait until weight
  - walk 8,9
  - cast whirlwind 8,4
  - wait until not south
  - walk 7,8
  - cast whirlwind 13,6
  - walk 13,7
  - strike 13,6
  - walk 13,2
traps:
  stop the fan first:
    - lift 9,10
    - walk 10,8
    - throw 8,8
    - wait 1
    - walk 9,8
    - cast frost 8,8
    - cast whirlwind beetle
    - wait 1.5
    - cast whirlwind beetle
    - wait until not north
    - walk 8,9
    - cast whirlwind 8,4
    - walk 7,8
    - cast whirlwind 13,6
    - walk 13,7
    - strike 13,6
    - wait 8
    - expect blocked 13,2
  steam the blight and freeze the fire:
    - lift 9,10
    - walk 11,7
    - throw 13,7
    - walk 7,8
    - cast whirlwind 13,6
    - wait 2
    - cast frost 8,8
    - walk 9,8
    - cast whirlwind beetle
    - wait 2
    - cast whirlwind beetle
    - wait 8
    - expect blocked 13,2
  spend the frost on the pond:
    - walk 8,7
    - cast frost 8,4
    - wait until not south
    - walk 9,8
    - cast whirlwind beetle
    - wait 8
    - expect blocked 13,2
  blow frost at the low fire:
    - lift 9,10
    - walk 10,8
    - throw 8,8
    - wait 1
    - walk 14,7
    - cast frost 13,6
    - walk 13,7
    - cast whirlwind 9,3
    - cast whirlwind 9,3
    - cast whirlwind 9,3
    - cast whirlwind 9,3
    - wait 8
    - expect blocked 13,2
  wait for a lucky pot:
    - wait 60
    - expect blocked 13,2
