# With no brazier to keep the fire, the one spark must bring it back, so spend it on the cloud beside the ashes and let the new fire set off the pot.
# Devices: sequel, two jobs, undoing, order, decoy
format: 1
name: Pot Luck
ground: |
  ..ggggggggg....
  .ggssssssddg...
  gggsg......d...
  gg#s..##...d...
  gsss.#ssss.d..g
  gsss..ss.ssssdd
  #s.....s...s..g
  .s.....dggddg..
  gsg..gdddddf...
  gsg...ggggfw...
  .g......gg.....
heights: |
  ..444433333....
  .43222222222...
  32211......2...
  2211..11...2...
  2111.11111.2..2
  1111..11.112222
  11.....1...1..2
  .1.....111111..
  111..1111111...
  111...111111...
  .1......11.....
things: |
  ..P..O..P.M....
  .O.............
  M..S...........
  ...............
  P..W...........
  ..=p..f...=.g.@
  .|.........S...
  ...............
  ...............
  .E......u......
  ...............
legend:
  f: {thing: campfire, sends: hearth}
  p: {thing: pot, seconds: {poisoned: 45}}
  g: {thing: gas, id: gas}
  u: water-pot
  "=": fence
  S: {thing: stairs, facing: north}
  W: cracked-wall
  "|": {thing: gate, opens: hearth}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [{spark: 1}, whirlwind]
needs: [whirlwind, spark, arc, pot, water-pot, detonate]
solution:
  - cast whirlwind gas    # rolls the cloud out of the way
  - wait 2
  - lift 8,9
  - walk 7,7
  - throw 6,5
  - wait 1
  - walk 11,5
  - cast whirlwind 3,5    # fills the pot
  - wait 2
  - walk 9,7
  - cast whirlwind gas
  - wait 1
  - walk 11,4
  - cast whirlwind gas
  - wait 2
  - walk 7,7
  - cast spark gas        # the blast lights the campfire
  - wait until hearth
  - walk 7,5
  - cast whirlwind 3,5
  - wait 2
  - walk 1,9
traps:
  spark the pot:
    - cast whirlwind gas
    - wait 2
    - lift 8,9
    - walk 7,7
    - throw 6,5
    - wait 1
    - walk 11,5
    - cast whirlwind 3,5
    - wait 2
    - walk 7,5
    - cast spark 3,5
    - expect gone 3,4
    - expect blocked 1,9
  through the gas and the fire:
    - cast whirlwind gas
    - wait 2
    - walk 11,5
    - cast whirlwind 3,5
    - wait 3
    - walk 7,5
    - cast spark 3,5
    - wait 1
    - expect blocked 2,4
  move the cloud off the fire's line:
    - cast whirlwind gas
    - wait 2
    - walk 9,7
    - cast whirlwind gas
    - wait 1
    - walk 11,4
    - cast whirlwind 3,5
    - wait 3
    - walk 7,5
    - cast whirlwind 3,5
    - wait 2
    - expect blocked 2,4
  light the ashes before filling the pot:
    - cast whirlwind gas
    - wait 2
    - lift 8,9
    - walk 7,7
    - throw 6,5
    - walk 9,7
    - cast whirlwind gas
    - wait 1
    - walk 11,4
    - cast whirlwind gas
    - wait 2
    - walk 7,7
    - cast spark gas
    - walk 7,5
    - cast whirlwind 3,5
    - wait 2
    - expect blocked 2,4
