# With no brazier to keep the fire, the one spark must bring it back, so spend it on the cloud beside the ashes and let the new fire set off the pot.
# Devices: sequel, two jobs, undoing, order, decoy
format: 1
name: Pot Luck
ground: |
  ...ggggggggg..
  ..ggssssssddg.
  .gggsg...s.gdg
  .gg#s..##s..dg
  ggsss.#ssss.dg
  ggsss..ss.s.dg
  .#s.....s...dg
  ..s.....dggddg
  .gsg..gdddddf.
  .gsg...ggggfw.
  ..g......gg...
heights: |
  ...333322222..
  ..32111111111.
  .32211...1.111
  .2211..111..11
  22111.11111.11
  21111..11.1.11
  .11.....1...11
  ..1.....111111
  .111..1111111.
  .111...111111.
  ..1......11...
things: |
  ...P..O..P.M..
  ..O...........
  .M............
  ..............
  P...W.........
  ...=p..f..g...
  ..|...........
  ..............
  ...........@..
  ..E......u....
  ..............
legend:
  f: {thing: campfire, sends: hearth}
  p: {thing: pot, seconds: {poisoned: 45}}
  g: {thing: gas, id: gas}
  u: water-pot
  "=": fence
  W: cracked-wall
  "|": {thing: gate, opens: hearth}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [{spark: 1}, whirlwind]
needs: [whirlwind, spark, arc, pot, water-pot, detonate]
solution:
  - lift 9,9
  - walk 8,7
  - throw 7,5
  - wait 1
  - walk 12,5
  - cast whirlwind 4,5    # fills the pot
  - wait 2
  - walk 10,7
  - cast whirlwind gas
  - wait 1
  - walk 12,4
  - cast whirlwind gas
  - wait 2
  - walk 8,7
  - cast spark gas        # the blast lights the campfire
  - wait until hearth
  - walk 8,5
  - cast whirlwind 4,5
  - wait 2
  - walk 2,9
traps:
  spark the pot:
    - lift 9,9
    - walk 8,7
    - throw 7,5
    - wait 1
    - walk 12,5
    - cast whirlwind 4,5
    - wait 2
    - walk 8,5
    - cast spark 4,5
    - expect gone 4,4
    - expect blocked 2,9
  through the gas and the fire:
    - walk 12,5
    - cast whirlwind 4,5
    - wait 3
    - walk 8,5
    - cast spark 4,5
    - wait 1
    - expect blocked 3,4
  move the cloud off the fire's line:
    - walk 10,7
    - cast whirlwind gas
    - wait 1
    - walk 12,4
    - cast whirlwind 4,5
    - wait 3
    - walk 8,5
    - cast whirlwind 4,5
    - wait 2
    - expect blocked 3,4
  move the cloud before filling the pot:
    - lift 9,9
    - walk 8,7
    - throw 7,5
    - walk 10,7
    - cast whirlwind gas
    - wait 1
    - walk 12,4
    - cast whirlwind gas
    - wait 2
    - walk 8,7
    - cast spark gas
    - walk 8,5
    - cast whirlwind 4,5
    - wait 2
    - expect blocked 3,4
