# The north cable now lies on a ledge, and only a stack of two reaches it, so one pot must wet the other to make up the number.
# Devices: sequel, missing part, decoy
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
  .ggggdsddd....
  ..gggdsdg.....
  ..gddddg......
heights: |
  ...33322......
  .33222222.....
  3221122211....
  32111121111.11
  22111111111.11
  21111111111..1
  .1111111111...
  .111111111....
  ..1111111.....
  ..111111......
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
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
win: {signal: all}
needs: [generator, cable, terminal, water-pot]
solution:
  - walk 10,4
  - push west 3
  - walk 9,7
  - push west
  - walk 7,8
  - push north 2
  - walk 5,9
  - push north 3
  - lift spare
  - walk 5,4
  - drop 6,4    # on top of the stone
  - lift pot
  - walk 4,4
  - throw 5,4
  - wait 1
  - walk 6,6
  - wait 1
alternatives:
  the rod on top of the crate:
    - walk 8,4
    - push east 2
    - walk 9,7
    - push west
    - walk 7,8
    - push north 3
    - wait 3
    - walk 9,4
    - walk 8,4
    - push west
    - lift rod
    - walk 7,4
    - drop 6,4
    - walk 5,9
    - push north 3
    - lift spare
    - walk 5,7
    - drop 6,6
    - lift pot
    - walk 5,7
    - throw 5,6
    - wait 1
    - walk 7,5
    - wait 1
traps:
  the old answer:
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
    - wait 2
    - expect blocked 6,3
