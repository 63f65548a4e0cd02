# The only fire sets the poison off too soon and also holds the gate, so lend it to the brazier, put it out and fetch it back.
# Devices: undoing, two jobs, order, second prize
format: 1
name: Home Fires
ground: |
  ...ggggggggg..
  ..ggssssssddg.
  .gggsg.....gdg
  .gg#s..##...dg
  gggss.......dg
  ggsss..ss.s.sg
  .#s.....s...dg
  ..s.....dggddg
  .gsg.ssdddddf.
  .gsg...ggggfw.
  ..g......gg...
heights: |
  ...333322222..
  ..32111111111.
  .32211.....111
  .2211..11...11
  22211.......11
  21111..11.1.11
  .11.....1...11
  ..1.....111111
  .111.11111111.
  .111...111111.
  ..1......11...
things: |
  ...P..O..P.M..
  ..O......X....
  .M............
  ..............
  P...W.........
  ....b..f..g...
  ..|...........
  ..............
  .....*Y....@..
  ..E......u....
  ..............
legend:
  f: {thing: campfire, sends: hearth}
  b: brazier
  g: gas
  u: water-pot
  X: blight
  Y: blight
  W: cracked-wall
  "*": wisp
  "|": {thing: gate, opens: hearth}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [{frost: 1}, whirlwind]
needs: [whirlwind, detonate, brazier, water-pot, shatter]
solution:
  - walk 8,5
  - cast whirlwind 4,5    # lends the fire
  - wait 1
  - lift 9,9
  - walk 8,7
  - throw 7,5
  - wait 1
  - walk 12,5
  - cast whirlwind 4,5
  - wait 2
  - walk 10,1
  - cast frost 9,1
  - strike 9,1
  - wait 1
  - walk 3,5
  - cast whirlwind 7,5    # and gives it back
  - wait until hearth
  - walk 2,9
wisp:
  - walk 8,5
  - cast whirlwind 4,5
  - wait 1
  - lift 9,9
  - walk 8,7
  - throw 7,5
  - wait 1
  - walk 12,5
  - cast whirlwind 4,5
  - wait 2
  - cast frost 10,5       # the cloud is in line with both blights
  - walk 12,4
  - cast whirlwind 6,8
  - walk 7,8
  - strike 6,8
  - walk 11,7
  - cast whirlwind 9,1
  - walk 10,1
  - strike 9,1
  - wait 1
  - walk 5,8
  - walk 3,5
  - cast whirlwind 7,5
  - wait until hearth
  - walk 2,9
traps:
  through the gas and the fire:
    - walk 12,5
    - cast whirlwind 4,5
    - wait 3
    - walk 10,1
    - cast frost 9,1
    - strike 9,1
    - wait 1
    - expect blocked 3,5
  put the fire out first:
    - lift 9,9
    - walk 8,7
    - throw 7,5
    - walk 12,5
    - cast whirlwind 4,5
    - wait 3
    - walk 10,1
    - cast frost 9,1
    - strike 9,1
    - wait 1
    - expect blocked 3,5
  frost for the fire and water for the blight:
    - walk 8,5
    - cast whirlwind 4,5
    - wait 1
    - cast frost 7,5
    - walk 12,5
    - cast whirlwind 4,5
    - lift 9,9
    - walk 12,2
    - throw 10,1
    - wait 3
    - expect blocked 3,5
