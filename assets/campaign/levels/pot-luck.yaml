# The bomb that breaks the wall also burns the bridge to it, so cross first, spark the pot, and let the bridge carry the fire back.
# Devices: sequel, two jobs, undoing, order
format: 1
name: Pot Luck
ground: |
  ..gggggggggg.
  .ggg..gggggg.
  gss...dddddg.
  gss.......dg.
  gss..ss...dg.
  gsss..sss.sg.
  .#s.......dg.
  ..s..gdddddg.
  .gsg..ggggg..
  .gsg....gg...
  ..g..........
heights: |
  ..3333332222.
  .332..222221.
  311...111111.
  211.......11.
  211..11...11.
  2111..111.11.
  .11.......11.
  ..1..1111111.
  .111..11111..
  .111....11...
  ..1..........
things: |
  ..P..O..P.M..
  .O...........
  M..BBB.......
  ...BBB.......
  P.=R......@..
  ..Wp..f.g....
  .............
  ..|..........
  ........u....
  ..E..........
  .............
legend:
  f: {thing: campfire, sends: hearth}
  p: {thing: pot, id: pot, seconds: {poisoned: 45}}
  g: {thing: gas, id: gas}
  u: water-pot
  B: {thing: bridge, facing: east}
  R: [{thing: bridge, facing: east}, fence]
  "=": fence
  W: cracked-wall
  "|": {thing: gate, opens: hearth}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [{spark: 1}, whirlwind]
needs: [whirlwind, spark, arc, pot, water-pot, bridge]
solution:
  - lift 8,8
  - walk 6,7
  - throw 6,5
  - wait 1
  - walk 10,5
  - cast whirlwind pot    # fills it, and rolls the cloud on to the ashes
  - wait 2
  - walk 6,7
  - cast whirlwind gas
  - wait 1
  - walk 10,4
  - cast whirlwind gas    # now it touches the bridge too
  - wait 2
  - walk 1,3
  - cast spark pot
  - wait until hearth
  - walk 2,9
alternatives:
  borrow the fire from the bridge:
    - lift 8,8
    - walk 6,7
    - throw 6,5
    - wait 1
    - walk 10,5
    - cast whirlwind pot
    - wait 2
    - walk 2,2
    - cast spark pot
    - wait 1.5
    - cast whirlwind 6,5
    - wait until hearth
    - walk 2,9
traps:
  relight the fire and send it to the pot:
    - lift 8,8
    - walk 6,7
    - throw 6,5
    - wait 1
    - walk 10,5
    - cast whirlwind pot
    - wait 2
    - walk 6,7
    - cast spark gas
    - wait until hearth
    - walk 10,5
    - cast whirlwind pot
    - wait 8
    - expect blocked 2,9
  cross and spark the pot:
    - lift 8,8
    - walk 6,7
    - throw 6,5
    - wait 1
    - walk 10,5
    - cast whirlwind pot
    - wait 2
    - walk 1,3
    - cast spark pot
    - wait 8
    - expect blocked 2,9
  through the gas and the fire:
    - walk 10,5
    - cast whirlwind pot
    - wait 3
    - walk 1,3
    - cast spark pot
    - wait 1
    - expect blocked 2,9
  relight the fire from across the bridge:
    - lift 8,8
    - walk 6,7
    - throw 6,5
    - wait 1
    - walk 10,5
    - cast whirlwind pot
    - wait 2
    - walk 4,2
    - cast spark gas
    - wait until hearth
    - walk 2,3
    - cast whirlwind 6,5
    - wait 3
    - expect blocked 2,9
