# A jar left on the wire feeds back through your crate to the terminal that shuts the gate, so pull both plugs, burn the bridge behind you or cut the corner.
# Devices: yard, undoing, two jobs, order, second prize
format: 1
name: Crossed Wires
ground: |
  .ggg......gg..
  gggssss..ggsg.
  ggss....g.gs..
  .g.sg...g.gs..
  ...s.gd.ggdd..
  ...sggs...dg..
  ...ddsdd..ddd.
  ...gggggg.....
  gg.gggggg.....
  g..gggdgg.....
  ....wfgggg....
  ....wfgddg....
  .....ggg......
heights: |
  .332......22..
  3221111..2211.
  2211....1.11..
  .1.11...1.11..
  ...1.11.1111..
  ...1111...11..
  ...11111..111.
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
  ...F=.........
  ...+..*.......
  ...+.=........
  ...++.++%%++b.
  ..............
  .o....m.......
  ...r..........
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
  j: {thing: jar, id: jar, seconds: {live: 20}}
  G: {thing: gas, id: gas}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [terminal, generator, gust]
solution:
  - walk 8,2
  - cast gust 5,1
  - walk 7,8
  - push west
  - walk 5,9
  - push north 2
  - lift rod
  - walk 6,7
  - throw 6,5
  - wait 1
  - walk 6,6
  - push west    # or the jar would feed the fork
  - walk 6,7
  - walk 6,6
  - lift rod
  - walk 11,1
alternatives:
  burn the bridge behind you:
    - walk 7,8
    - push west
    - walk 5,9
    - push north 2
    - walk 8,11
    - cast gust gas    # beside the bridge, while its wire is dead
    - lift rod
    - walk 8,4
    - throw 6,5
    - wait 3
    - wait until not shut
    - walk 11,1
  cut the corner:
    - walk 7,8
    - push west 2
    - walk 4,9
    - push north 4    # a floor for the rod
    - lift rod
    - walk 4,5
    - drop 4,4
    - walk 9,10
    - cast gust gas
    - wait 1
    - walk 5,12
    - cast gust gas    # wet, it is a wire
    - wait 1
    - walk 5,9
    - cast gust gas
    - wait 1
    - walk 11,1
wisp:
  - walk 7,8
  - push west 4
  - walk 1,8
  - walk 8,2
  - cast gust 5,1
  - lift rod
  - walk 5,7
  - drop 5,6
  - walk 5,10
  - wait 1
  - walk 6,5    # wet, you are the other plug
  - wait until open
  - walk 6,6
  - lift rod
  - walk 11,1
traps:
  charge the jar and lift the rod:
    - walk 8,2
    - cast gust 5,1
    - walk 7,8
    - push west
    - walk 5,9
    - push north 2
    - lift rod
    - walk 6,7
    - throw 6,5
    - wait 1
    - walk 6,6
    - lift rod
    - walk 7,8
    - wait 1
    - expect blocked 11,1
  fill both gaps and blow up the bridge:
    - walk 7,8
    - push west
    - walk 5,9
    - push north 2
    - lift rod
    - walk 6,7
    - throw 6,5
    - walk 8,11
    - cast gust gas
    - wait 7
    - expect blocked 11,1
  fill both gaps:
    - walk 7,8
    - push west
    - walk 5,9
    - push north 2
    - lift rod
    - walk 6,7
    - throw 6,5
    - wait 2
    - expect blocked 11,1
  throw the rod past the generator to the jar:
    - lift rod
    - throw 6,3
    - walk 8,2
    - cast gust 5,1
    - wait 2
    - expect blocked 11,1
