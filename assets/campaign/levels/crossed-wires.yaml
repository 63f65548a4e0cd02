# The pond feeds both the terminal that opens the gate and the one that holds it shut, so cut one off or go round.
# Devices: yard, decoy, second prize
format: 1
name: Crossed Wires
ground: |
  ..gggggg.......
  .gggggggg......
  gggsssssssssss.
  gggggdsdg....s.
  gg#ggdsswwwwww.
  sssdddddwww....
  sssggdgdwwwwwws
  ...ggddd.www...
  ...ggddd.......
  .sssddddd......
  .....gggg......
heights: |
  ..333222.......
  .32222222......
  32211111111111.
  222111111....1.
  22111111111111.
  11111111111....
  111111111111111
  ...11111.111...
  ...11111.......
  .11111111......
  .....1111......
things: |
  ..P.O.P........
  .M......M......
  P..*+.+.+%.+++.
  ......+......a.
  O...o..+.......
  E.|............
  ..=...........b
  ...u..m........
  .....B.........
  .j.W...G.......
  .....@r........
legend:
  "*": generator
  "+": cable
  "%": [cable, {thing: fence, facing: east}]
  a: {thing: terminal, sends: open, hold: 0}
  b: {thing: terminal, sends: shut, hold: 0}
  "|": {thing: gate, opens: {all: [open, not shut]}, facing: east}
  o: {thing: wisp, opens: {all: [shut, not open]}}
  m: {thing: metal-crate, id: crate}
  B: {thing: block, id: stone}
  r: {thing: rod, id: rod}
  j: {thing: jar, id: jar}
  u: {thing: water-pot, id: pot}
  G: {thing: gas, id: gas}
  W: cracked-wall
  "=": fence
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, {frost: 1}, spark]
needs: [terminal]
solution:
  - walk 6,8
  - push north 3
  - walk 5,9
  - push north 2
  - walk 4,6
  - push east 3    # a stepping stone
  - lift rod
  - walk 8,6
  - cast frost 11,6
  - walk 5,3
  - drop 5,2
  - walk 0,5
alternatives:
  overland, with a wet stone:
    - walk 5,7
    - push east
    - walk 7,8
    - push north 5
    - lift rod
    - walk 8,3
    - throw 10,2
    - walk 5,9
    - push north 6
    - lift pot
    - walk 4,4
    - throw 4,3
    - walk 0,5
  free the jar:
    - walk 8,9
    - cast gust gas
    - wait 1
    - walk 7,9
    - cast spark gas
    - lift rod
    - walk 8,3
    - throw 10,2
    - lift jar
    - walk 7,3
    - drop 7,2
    - walk 5,4
    - cast spark jar
    - walk 0,5
wisp:
  - walk 6,8
  - push north 3
  - lift rod
  - walk 8,3
  - cast frost 10,4    # the other arm
  - walk 5,3
  - drop 5,2
  - walk 4,4
  - walk 5,3
  - lift rod
  - walk 8,3
  - throw 10,2
  - walk 5,4
  - push east
  - walk 7,5
  - push north 2
  - walk 5,9
  - push north 6
  - lift pot
  - walk 4,4
  - throw 4,3
  - walk 0,5
traps:
  feed the pond:
    - walk 6,8
    - push north 3
    - lift rod
    - walk 5,3
    - drop 5,2
    - wait 2
    - expect blocked 0,5
  freeze what can be reached from the bank:
    - walk 6,8
    - push north 3
    - lift rod
    - walk 7,6
    - cast frost 10,6
    - walk 5,3
    - drop 5,2
    - wait 2
    - expect blocked 0,5
