# The fork feeds both the terminal that opens the gate and the one that holds it shut, so cut one off, outlast it or go round.
# Devices: yard, undoing, two jobs, second prize
format: 1
name: Crossed Wires
ground: |
  ...ggggs.....
  ..gggggs.....
  ..gggggdgg...
  ..gggggdgg...
  ...ggggdgg.sg
  ...gsggdgg.sg
  sssdssssss.sg
  ...gs..sgg.g.
  ...gs..sgg...
  sssddssdgdf..
  ...gddddddf..
  ...gggggg....
heights: |
  ...33321.....
  ..322221.....
  ..11111111...
  ..11111111...
  ...1111111.11
  ...1111111.11
  1111111111.11
  ...11..111.1.
  ...11..111...
  11111111111..
  ...11111111..
  ...111111....
things: |
  ...P.O.E.....
  ..M....|.....
  ..P..........
  ......G......
  ...........b.
  ....a......+.
  j.W.+.+.++%+.
  ....+..+.....
  ....+..+.r...
  o.W....*.....
  ....m........
  ......@.u....
legend:
  "*": generator
  "+": cable
  "%": [{thing: bridge, id: bridge}, cable]
  a: {thing: terminal, sends: open, hold: 0}
  b: {thing: terminal, sends: shut, hold: 0}
  "|": {thing: gate, opens: {all: [open, not shut]}, facing: south}
  o: wisp
  W: cracked-wall
  m: {thing: metal-crate, id: crate}
  r: {thing: rod, id: rod}
  j: {thing: jar, id: jar}
  u: {thing: pot, id: pot, seconds: {poisoned: 45}}
  G: {thing: gas, id: gas}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [terminal]
solution:
  - walk 4,11
  - push north 4
  - walk 3,6
  - push east
  - lift rod
  - walk 7,5
  - drop 7,6
  - walk 5,3
  - cast gust gas
  - wait 1
  - walk 9,2
  - cast gust gas    # the blast lights the bridge
  - wait 1
  - walk 7,2
  - wait until not shut
  - walk 7,0
alternatives:
  free the jar and pull the plug:
    - walk 4,11
    - push north 4
    - walk 3,6
    - push east
    - lift rod
    - walk 7,5
    - drop 7,6
    - walk 7,3
    - cast gust gas
    - wait 1
    - walk 3,2
    - cast gust gas
    - wait 1
    - lift jar
    - walk 6,4
    - drop 6,5
    - wait 1
    - lift rod
    - walk 7,2
    - wait until not shut
    - walk 7,0
  go round the fork:
    - walk 4,11
    - push north
    - lift rod
    - walk 5,10
    - drop 5,9
    - lift pot
    - walk 9,10
    - drop 10,10
    - wait 1
    - lift pot
    - walk 6,10
    - drop 6,9
    - walk 7,0
wisp:
  - lift pot
  - walk 7,3
  - drop 6,3    # a second bomb
  - wait 1
  - lift pot
  - walk 3,7
  - drop 3,8
  - walk 4,11
  - push north 4
  - walk 3,6
  - push east
  - lift rod
  - walk 7,5
  - drop 7,6
  - wait 1
  - walk 0,9
  - walk 5,3
  - cast gust gas
  - wait 1
  - walk 9,2
  - cast gust gas
  - wait 1
  - walk 7,2
  - wait until not shut
  - walk 7,0
traps:
  fill both gaps:
    - walk 4,11
    - push north 4
    - walk 3,6
    - push east
    - lift rod
    - walk 7,5
    - drop 7,6
    - wait 2
    - expect blocked 7,0
  be the last wire of the way round:
    - walk 4,11
    - push north
    - lift rod
    - walk 5,10
    - drop 5,9
    - walk 10,10
    - walk 6,9
    - wait 3
    - walk 7,4
    - expect blocked 7,0
