# There are four gaps and four things to fill them, but the rod costs a stone to fetch, so the last wire is you.
# Devices: missing part, decoy, second prize
format: 1
name: Four Corners
ground: |
  ...ggggg......
  .gggggggg.....
  ggggggsggg....
  gggsggsgggg.gg
  ggggggsdddd.dd
  gggsssssssg..g
  .ggggdsdggg...
  .ggggdsddd....
  ..gggdsdg.....
  ..gddddg......
  ..............
  ....gd........
  ....gg........
heights: |
  ...33322......
  .33222222.....
  3221111111....
  32111111111.11
  22111111111.11
  21111111111..1
  .1111111111...
  .111111111....
  ..1111111.....
  ..111111......
  ..............
  ....11........
  ....11........
things: |
  ...P.O.P......
  .O..M.........
  P.....a.......
  .M.H..+.......
  .........B...r
  P..a+.*.+a....
  ..u...........
  ..v...+.m.....
  .....Ca.......
  ...@..........
  ..............
  ..............
  .....o........
legend:
  "*": generator
  "+": cable
  a: {thing: terminal, sends: all, hold: 0}
  H: hearth
  r: {thing: rod, id: rod}
  m: {thing: metal-crate, id: crate}
  B: block
  C: block
  u: {thing: water-pot, id: pot}
  v: {thing: water-pot, id: spare}
  o: wisp
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
win: {signal: all}
needs: [generator, cable, terminal, metal-crate, water-pot]
solution:
  - walk 8,4
  - push east 2
  - lift rod
  - walk 7,3
  - drop 6,4
  - walk 9,7
  - push west
  - walk 7,8
  - push north 2
  - walk 5,9
  - push north 3
  - lift pot
  - walk 5,7
  - throw 5,6
  - wait 1
  - walk 6,6
  - wait 1
alternatives:
  one pot wets the other:
    - walk 8,4
    - push east 2
    - lift rod
    - walk 7,3
    - drop 6,4
    - walk 9,7
    - push west
    - walk 7,8
    - push north 2
    - walk 5,9
    - push north 3
    - lift spare
    - walk 5,7
    - drop 6,6
    - lift pot
    - walk 4,8
    - throw 5,6
    - wait 2
wisp:
  - walk 8,4
  - push east 2
  - lift rod
  - walk 7,3
  - drop 6,4
  - walk 9,7
  - push west
  - walk 7,8
  - push north 2
  - walk 5,7
  - push south 2
  - walk 5,12
  - lift spare
  - walk 4,6
  - drop 5,5
  - lift pot
  - walk 5,7
  - throw 5,6
  - wait 1
  - walk 6,6
  - wait 1
traps:
  a pot for each stone, and then the rod:
    - walk 10,4
    - push west 3
    - walk 9,7
    - push west
    - walk 7,8
    - push north 2
    - walk 5,9
    - push north 3
    - lift pot
    - walk 3,7
    - throw 4,6
    - lift spare
    - walk 4,2
    - throw 5,3
    - wait 1
    - expect blocked 13,4
