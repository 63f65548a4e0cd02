# A finished circuit sends the lift up without you, so block the beetle's lane with the crate and let it bring the charge round.
# Devices: decoy, missing part, second prize
format: 1
name: Going Spare
ground: |
  .......gggssss
  ..ggggggggssss
  .gggggggggggs.
  ggddddddddddd.
  gddggggggggd..
  gdgs.ddddd.d..
  gdgswd...d....
  gdds.ddddd....
  .sss..w..ww...
  ..gssss..ww...
heights: |
  .......4444444
  ..333333344444
  .322222222222.
  3222222222222.
  222222222222..
  2221.11111.2..
  222111...1....
  2221.11111....
  .111..1..11...
  ..11111..11...
things: |
  .......P.O.E.o
  ..O.P.M.......
  .P..........L.
  M....m...@....
  .....r........
  ...a.b...G....
  ...+..........
  ..............
  .*.+..........
  ...++++.......
legend:
  "*": generator
  "+": cable
  a: {thing: terminal, sends: charge}
  L: {thing: lift, opens: charge, to: 4}
  b: {thing: beetle, id: beetle, facing: east, route: ["9,5", "5,5"], sends: gone}
  G: {thing: gas, id: gas}
  m: {thing: metal-crate, id: crate}
  r: {thing: rod, id: rod}
  o: {thing: wisp, opens: gone}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [beetle, store, metal-crate, rod, generator, lift]
solution:
  - walk 9,4
  - cast gust gas    # into the pond
  - lift rod
  - walk 2,7
  - throw 2,8
  - walk 4,3
  - push east 2
  - walk 7,2
  - push south 2
  - walk 12,2
  - wait until charge
  - wait 2
  - walk 11,0
wisp:
  - walk 11,5
  - cast gust gas    # to the end of the round, past the terminal
  - lift rod
  - walk 2,7
  - throw 2,8
  - walk 4,3
  - push east 2
  - walk 7,2
  - push south 2
  - walk 12,2
  - wait until charge
  - wait 2
  - walk 13,0
  - walk 11,0
traps:
  fill both gaps:
    - lift rod
    - walk 2,7
    - throw 2,8
    - walk 6,3
    - push west 3
    - walk 2,2
    - push south 4
    - walk 1,7
    - push east
    - walk 12,3
    - wait 5
    - expect blocked 11,0
  leave the gas where it is:
    - lift rod
    - walk 2,7
    - throw 2,8
    - walk 4,3
    - push east 2
    - walk 7,2
    - push south 2
    - walk 12,2
    - wait until gone
    - wait 4
    - expect blocked 11,0
