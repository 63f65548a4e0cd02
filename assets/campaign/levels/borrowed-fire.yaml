# The only fire sets the gas off too soon and also holds the gate, so lend it to the brazier, put it out and fetch it back.
format: 1
name: Borrowed Fire
ground: |
  .....ggggg.....
  ...gggsssssgg..
  ..ggggsgsssssg.
  .gggg#ss..sssg.
  .gsssss...s.s..
  .gsss...s.sssdg
  .ggss........dg
  ..gsss......gdf
  .ggg#s.......fw
  .gssss.........
  ..gg#g.........
heights: |
  .....33333.....
  ...3332222222..
  ..333312222222.
  .2222111..2222.
  .211111...1.1..
  .2111...1.11111
  .2111........11
  ..1111......111
  .21111.......11
  .11111.........
  ..1111.........
things: |
  .......O.P.....
  ...P........M..
  ..M...N........
  .P.............
  .....W....N.N..
  ....b...f..g...
  .O.............
  .............@.
  ...............
  ..E.|..........
  ...............
legend:
  f: {thing: campfire, sends: hearth}
  b: brazier
  g: gas
  W: cracked-wall
  "|": {thing: gate, opens: hearth}
  N: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost, whirlwind]
needs: [whirlwind, detonate, quench, brazier]
solution:
  - walk 10,5
  - cast whirlwind 4,5
  - wait 3
  - cast frost 8,5
  - walk 12,5
  - cast whirlwind 4,5
  - wait 3
  - walk 2,5
  - cast whirlwind 8,5
  - wait 3
  - cast whirlwind 8,5
  - wait until hearth
  - walk 2,9
traps:
  through the gas and the fire:
    - walk 12,5
    - cast whirlwind 4,5
    - wait 4
    - expect blocked 3,5
  put the fire out first:
    - walk 10,5
    - cast frost 8,5
    - walk 12,5
    - cast whirlwind 4,5
    - wait 4
    - expect blocked 3,5
