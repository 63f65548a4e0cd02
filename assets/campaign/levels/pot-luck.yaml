# A pot cannot keep the fire while it is out, so leave it burning and smuggle the poison through it wrapped in frost.
# Devices: sequel, two jobs, decoy
format: 1
name: Pot Luck
ground: |
  ...ggggggggg..
  ..ggssssssddg.
  .gggsg.....gdg
  .gg#s..##...dg
  gggss..s....dg
  ggsss..ss.s.sg
  .#s.....s...dg
  ..s.....dggddg
  .gsg..gdddddf.
  .gsg...ggggfw.
  ..g......gg...
heights: |
  ...333322222..
  ..32111111111.
  .32211.....111
  .2211..11...11
  22211..1....11
  21111..11.1.11
  .11.....1...11
  ..1.....111111
  .111..1111111.
  .111...111111.
  ..1......11...
things: |
  ...P..O..P.M..
  ..O......X....
  .M............
  ..............
  P...W..b......
  ...Xp..f..g...
  ..|...........
  ..............
  ...........@..
  ..E......u....
  ..............
legend:
  f: {thing: campfire, sends: hearth}
  b: {thing: brazier, buffs: [burning]}
  p: pot
  g: gas
  u: water-pot
  X: blight
  W: cracked-wall
  "|": {thing: gate, opens: hearth}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [{frost: 1}, whirlwind]
needs: [whirlwind, frost, thaw, pot, detonate]
solution:
  - walk 11,7
  - cast frost 10,5
  - cast whirlwind 9,1    # the one frost serves the blight too
  - walk 10,1
  - strike 9,1
  - walk 12,5
  - cast whirlwind 4,5    # the fire only thaws it, and the pot is poisoned
  - walk 8,5
  - cast whirlwind 4,5
  - wait 2
  - lift 9,9
  - walk 4,4
  - throw 3,5
  - wait 1
  - walk 8,5
  - cast whirlwind 3,5
  - wait 2
  - walk 2,9
traps:
  lend the fire as before:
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
    - walk 10,1
    - cast frost 9,1
    - strike 9,1
    - wait 1
    - expect blocked 4,4
  through the gas and the fire:
    - walk 12,5
    - cast whirlwind 4,5
    - wait 3
    - walk 8,5
    - cast whirlwind 4,5
    - walk 10,1
    - cast frost 9,1
    - strike 9,1
    - wait 1
    - expect blocked 4,4
