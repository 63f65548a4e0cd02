# The crate and you fill only two of three gaps, so slide the ice into the third, where thawed it lights its own terminal too.
# Devices: sequel, two jobs, missing part, decoy, order
format: 1
name: High Tension
ground: |
  ...ggggg......
  .gggggggg.....
  ggggggsggg....
  gggsggsgggg.gg
  ggggggsdddd.dd
  gggsssssssg..g
  .ggggdsdggg...
  .ggggdsdddg...
  ..gggdsdg.....
  ..gddddg......
  .....ggg......
heights: |
  ...33322......
  .33222222.....
  3221111111....
  32111111111.11
  22111111111.11
  21111111111..1
  .1111111111...
  .1111111111...
  ..1111111.....
  ..111111......
  .....111......
things: |
  ...P.O.P......
  .O..M.........
  P.....a.......
  .M.H..+.......
  .............r
  P..a+.*.+I....
  ..............
  ..u...+..m....
  ......a.......
  ...@..f.......
  ..............
legend:
  "*": generator
  "+": cable
  a: {thing: terminal, sends: all, hold: 0}
  I: [{thing: ice-block, id: ice, seconds: {frozen: forever, wet: 10}}, {thing: terminal, sends: all, hold: 0}]
  f: {thing: campfire, id: fire}
  H: hearth
  r: {thing: rod, id: rod}
  m: {thing: metal-crate, id: crate}
  u: {thing: water-pot, id: pot}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
win: {signal: all}
skills: [{gust: 1}]
needs: [generator, cable, terminal, water-pot, ice-block, gust]
solution:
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
  - lift pot
  - walk 4,7
  - throw 4,6
  - wait 1
  - walk 6,10
  - cast gust fire
  - walk 6,4
  - wait 1
traps:
  the terminal in its own gap and a splash for the ice:
    - walk 10,5
    - push west
    - walk 10,7
    - push west 4
    - walk 5,8
    - push north 2
    - lift pot
    - walk 7,7
    - throw 7,6
    - wait 1
    - walk 6,6
    - wait 2
    - expect blocked 3,3
  splash the ice in the south gap:
    - walk 9,4
    - push south
    - walk 10,7
    - push west 4
    - walk 5,8
    - push north
    - walk 10,6
    - push west
    - walk 5,7
    - push north
    - lift pot
    - walk 7,7
    - throw 7,6
    - wait 1
    - walk 6,4
    - wait 2
    - expect blocked 3,3
