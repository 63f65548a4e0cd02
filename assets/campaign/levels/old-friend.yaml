# The one firebolt clears the way to the water and leaves no fire for the ram, so make the jar's one charge clear it too, or do without fire and break the crust cold.
# Devices: two jobs, order, decoy, missing part
format: 1
name: Old Friend
was: [three-hearts]
ground: |
  ...gggg#ssgggg..
  ..ggggg#ssssss.s
  .gsssss.s.gggs.g
  ggsg#.s.s.s..s..
  ggs..s..s..s.ff.
  ggs.sssssssss.gg
  .gg.dddddd..s.gg
  .gg.dsdddd..s.g.
  ..g.ddddddsss.s.
  .gg...........gg
  .ggggsggggggsggg
  ..ggg.gggsg.gg..
heights: |
  ...33332223333..
  ..333332222222.2
  .322222.2.2222.2
  32222.2.2.2..1..
  221..1..2..1.11.
  211.111111111.11
  .11.111111..1.11
  .11.111111..1.1.
  ..1.111111111.1.
  .11...........11
  .111111111111111
  ..111.11111.11..
things: |
  ...P.O.....P.M..
  ..O......X..i..u
  .M..............
  P............N..
  ..N..A.....T.X..
  O.....Wo...m....
  ................
  .....j..R.......
  ..........g=..|.
  ................
  .......@........
  .........H......
legend:
  R: {thing: blighted-ram, id: ram, facing: north, sends: cured}
  j: {thing: jar, id: jar}
  g: {thing: gas, id: gas}
  i: {thing: ice-block, id: ice}
  u: water-pot
  m: metal-crate
  T: {thing: terminal, sends: power, hold: forever}
  "|": {thing: gate, opens: power}
  W: cracked-wall
  o: boulder
  X: blight
  "=": fence
  N: {thing: stairs, facing: north}
  H: hearth
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
  A: {thing: tree, model: standing-stone}
skills: [{spark: 1}, {whirlwind: 4}, {firebolt: 1}]
win: {signal: cured}
needs: [blighted-ram, whirlwind, spark, jar, terminal]
solution:
  - walk 6,3               # it charges, and clears the jar's lane
  - wait 7
  - walk 3,2
  - wait until ram at 8,7
  - wait 2
  - walk 7,10
  - cast whirlwind gas
  - wait 2
  - walk 12,10
  - cast whirlwind gas
  - walk 5,10
  - cast whirlwind jar
  - walk 2,5
  - cast spark jar
  - cast whirlwind jar     # one charge for the gate and the gas
  - wait until power
  - walk 11,1
  - push east
  - wait 1
  - lift 15,1
  - walk 10,3
  - wait 3
  - throw ram
  - wait 1.5
  - cast firebolt ram
  - wait 1
alternatives:
  break the crust:
    - walk 6,3
    - wait 7
    - walk 3,2
    - wait until ram at 8,7
    - wait 2
    - walk 5,10
    - cast whirlwind jar
    - walk 2,5
    - cast spark jar
    - cast whirlwind jar
    - wait until power
    - walk 14,5
    - cast firebolt 13,4
    - wait 1
    - walk 13,1
    - cast whirlwind 9,1
    - wait 2
    - strike 9,1
    - wait 1
    - walk 11,1
    - push west
    - wait 2
    - walk 8,0
    - cast whirlwind 8,3
    - walk 8,4
    - wait 0.5
    - strike ram
    - wait 1
traps:
  spend the firebolt on the way to the water:
    - walk 6,3
    - wait 7
    - walk 3,2
    - wait until ram at 8,7
    - wait 2
    - walk 5,10
    - cast whirlwind jar
    - walk 2,5
    - cast spark jar
    - cast whirlwind jar
    - wait until power
    - walk 14,5
    - cast firebolt 13,4
    - wait 1
    - walk 11,1
    - push east
    - wait 1
    - lift 15,1
    - walk 10,3
    - wait 3
    - throw ram
    - wait 3
    - expect gone 15,1
  freeze it from the ledge:
    - walk 6,3
    - wait 7
    - walk 3,2
    - wait until ram at 8,7
    - wait 2
    - walk 5,10
    - cast whirlwind jar
    - walk 2,5
    - cast spark jar
    - cast whirlwind jar
    - wait until power
    - walk 14,5
    - cast firebolt 13,4
    - wait 1
    - walk 13,1
    - cast whirlwind ram
    - walk 10,3
    - strike 9,4
    - wait 3
    - expect blocked 8,4
  set it alight:
    - cast firebolt ram
    - wait 6
    - expect blocked 14,5
  send the jar before the lane is clear:
    - walk 5,10
    - cast whirlwind jar
    - walk 2,5
    - cast spark jar
    - cast whirlwind jar
    - wait 4
    - expect blocked 14,5
  spark the gas:
    - walk 7,10
    - cast whirlwind gas
    - wait 2
    - walk 12,10
    - cast spark gas
    - wait 2
    - expect blocked 14,5
