# The blast that thaws the ice also kicks it out of its gap, so leave the crate behind it as a brace before using that as a wire.
# Devices: sequel, two jobs, missing part, decoy, order
format: 1
name: High Tension
ground: |
  ...ggggg....
  .gggggggg...
  ggggggsggg..
  gggsggsgggg.
  ggggggsdddd.
  gggsssssssg.
  .gffgdsdggg.
  .gfggdsdddg.
  ..gggdsdg...
  ..gddddgg...
  .....ggg....
heights: |
  ...33322....
  .33222222...
  3221111111..
  32111111111.
  22111111111.
  21111111111.
  .1111111111.
  .1111111111.
  ..1111111...
  ..1111111...
  .....111....
things: |
  ...P.O.P....
  .O..M.......
  P.....a.....
  .M.H..+.....
  ............
  P..a+.*++I..
  ............
  ......+..m..
  ......a.....
  ...@...G....
  ............
legend:
  "*": generator
  "+": cable
  a: {thing: terminal, sends: all, hold: 0}
  I: [{thing: ice-block, id: ice, seconds: {frozen: forever, wet: 20}}, {thing: terminal, sends: all, hold: 0}]
  G: {thing: gas, id: gas}
  H: hearth
  m: {thing: metal-crate, id: crate}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
win: {signal: all}
skills: [{gust: 1}]
needs: [generator, cable, terminal, metal-crate, ice-block, gas, arc, gust]
solution:
  - walk 9,4
  - push south    # the crate stops it
  - walk 10,7
  - push west 4
  - walk 5,8
  - push north
  - walk 10,6
  - push west    # and stops it again, in the south gap
  - walk 7,10
  - cast gust gas    # and holds it against the blast
  - wait 2
  - walk 5,7
  - push north
  - walk 2,7
  - walk 6,4
  - wait 1
traps:
  fill the gaps and then thaw the ice:
    - walk 9,4
    - push south    # the crate stops it
    - walk 10,7
    - push west 4
    - walk 5,8
    - push north
    - walk 10,6
    - push west    # and stops it again, in the south gap
    - walk 5,7
    - push north
    - walk 7,10
    - cast gust gas
    - wait 2
    - walk 2,7
    - walk 6,4
    - wait 1
    - expect blocked 3,3
  thaw the ice at the end of its own wire:
    - walk 10,5
    - push west
    - walk 10,7
    - push west 4
    - walk 5,8
    - push north 2
    - walk 7,10
    - cast gust gas
    - wait 2
    - walk 2,7
    - walk 6,4
    - wait 1
    - expect blocked 3,3
