# The fork also feeds the terminal that holds the gate shut, over your only bridge, so burn that behind you, outlast it or cut the corner.
# Devices: yard, undoing, two jobs, order, second prize
format: 1
name: Crossed Wires
ground: |
  .ggg......gg..
  gggssss..ggsg.
  ggss....g.gs..
  .g.s.g..ggdd..
  ...s..d...dg..
  ...d.dsd..ddd.
  ...ddsggg.....
  gg.gggggg.....
  g..gggdgg.....
  ....gfgggg....
  ....wfgddg....
  .....ggg......
heights: |
  .332......22..
  3221111..2211.
  2211....1.11..
  .1.1.1..1111..
  ...1..1...11..
  ...1.111..111.
  ...111111.....
  11.111111.....
  1..111111.....
  ....111111....
  ....111111....
  .....111......
things: |
  .P.O......P...
  O.....j..M.E..
  P.a+.......|..
  ...+.=........
  ...+..*.......
  ...F.+.+%%++b.
  ...++.........
  .o.....m......
  ....r.........
  ........G.....
  ......@.......
  ..............
legend:
  "*": generator
  "+": cable
  F: [cable, fence]
  "=": fence
  "%": [bridge, cable]
  a: {thing: terminal, sends: open, hold: 0}
  b: {thing: terminal, sends: shut, hold: 0}
  "|": {thing: gate, opens: {all: [open, not shut]}, facing: south}
  o: wisp
  m: {thing: metal-crate, id: crate}
  r: {thing: rod, id: rod}
  j: {thing: jar, id: jar}
  G: {thing: gas, id: gas}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [terminal, generator, gust]
solution:
  - walk 8,7
  - push west 2
  - walk 5,8
  - push north
  - walk 8,10
  - cast gust gas    # beside the bridge, while its wire is dead
  - lift rod
  - walk 8,3
  - throw 6,5
  - wait 3
  - wait until not shut
  - walk 11,1
alternatives:
  charge the jar and pull the plug:
    - walk 8,7
    - push west 2
    - walk 5,8
    - push north
    - walk 8,2
    - cast gust 5,1
    - lift rod
    - walk 6,6
    - drop 6,5
    - wait 1
    - lift rod
    - walk 11,1
  cut the corner:
    - walk 8,7
    - push west 2
    - walk 5,8
    - push north 3    # a floor for the rod
    - walk 9,9
    - cast gust gas
    - wait 1
    - lift rod
    - walk 5,6
    - throw 5,4
    - walk 5,11
    - cast gust gas    # wet, it is a wire
    - wait 1
    - walk 11,1
wisp:
  - walk 8,7
  - push west 5
  - walk 1,7
  - walk 8,2
  - cast gust 5,1
  - walk 9,9
  - cast gust gas
  - wait 1
  - walk 5,11
  - cast gust gas
  - lift rod
  - walk 7,6
  - drop 6,5
  - wait 1
  - lift rod
  - walk 11,1
traps:
  fill both gaps and blow up the bridge:
    - walk 8,7
    - push west 2
    - walk 5,8
    - push north
    - lift rod
    - walk 6,6
    - drop 6,5
    - walk 8,10
    - cast gust gas
    - wait 7
    - expect blocked 11,1
  fill both gaps:
    - walk 8,7
    - push west 2
    - walk 5,8
    - push north
    - lift rod
    - walk 6,6
    - drop 6,5
    - wait 2
    - expect blocked 11,1
  throw the rod past the generator to the jar:
    - lift rod
    - throw 6,3
    - walk 8,2
    - cast gust 5,1
    - wait 2
    - expect blocked 11,1
