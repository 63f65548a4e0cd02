# The only fire sets the gas off too soon and also holds the gate, so lend it to the brazier, put it out and fetch it back.
format: 1
name: Borrowed Fire
ground: |
  ..gggffgggg.....
  .gggssssgggg....
  ggggssssssssg...
  ggggssssssssdg..
  g####s#####gddg.
  ggssss..s.ssssdg
  gg#sss.#..sssddg
  ssssss.....ggdff
  gg.sg......gdffw
  ............dfww
heights: |
  ..443333333.....
  .43322222233....
  4333211222222...
  33321111222222..
  311111111112121.
  221111..1.111111
  221111.1..111111
  111111.....11111
  11.11......11111
  ............1111
things: |
  ...P....O.P.....
  .M.........M....
  P....N..........
  O...............
  .....W......N...
  P...b...f..g....
  ................
  E.|.............
  ............@...
  ................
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
  - walk 0,7
traps:
  through the gas and the fire:
    - walk 12,5
    - cast whirlwind 4,5
    - wait 4
    - expect blocked 5,5
  put the fire out first:
    - walk 10,5
    - cast frost 8,5
    - walk 12,5
    - cast whirlwind 4,5
    - wait 4
    - expect blocked 5,5
