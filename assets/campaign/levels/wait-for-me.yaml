# The fan takes the stone to its plate before you can reach the lift, so stand in its way, thaw it there, and keep a frost to send it on.
# Devices: two jobs, order, decoy, undoing, second prize
format: 1
name: Wait for Me
was: [slow-thaw]
ground: |
  ..gggsssgg....
  .gggg#sgggg...
  ggggdgsdddg...
  gggdsggggdg...
  ggssssssgdgg..
  gggggggggddd..
  gggggggggggd..
  ggggddddgwwsw.
  .gggddddgwwwws
  .gggggdggssdd.
  .ggsssssssssd.
  ..ggggdggssgd.
  ....ggdggdddd.
heights: |
  ..55544444....
  .5444444444...
  54332322222...
  43322222222...
  432222222222..
  322222222222..
  333322222222..
  3332222221111.
  .3222222211111
  .332221111111.
  .332211111111.
  ..21111111111.
  ....111111111.
things: |
  ..P.O.E..P....
  .O.M..|=......
  P...f.L.......
  .M.f_====.....
  P.FB...l=.....
  .......==.....
  O.....I.=.....
  ........=..N..
  ........=....*
  ......N.=Uv...
  ...AxS..W..T..
  ........=.z...
  ....u.@.=.....
legend:
  F: {thing: fan, facing: east, reach: 5}
  B: {thing: block, id: stone}
  T: {thing: block, id: plug}
  I: {thing: ice-block, id: ice}
  l: {thing: plate, sends: weight}
  _: {thing: plate, sends: tap}
  L: {thing: lift, opens: weight, to: 4}
  U: {thing: fountain, opens: tap}
  z: brazier
  v: {thing: vane, sends: wind, hold: 0.5}
  "|": {thing: gate, opens: wind}
  W: {thing: cracked-wall, facing: east}
  A: [{thing: stairs, facing: west}, {thing: boulder, id: boulder}]
  x: bramble
  f: campfire
  u: {thing: water-pot, id: pot}
  S: {thing: stairs, facing: west}
  N: {thing: stairs, facing: north}
  "=": fence
  "*": wisp
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [flame, {frost: 3}]
needs: [frost, fan, fountain, boulder, ice-block, block, vane, lift, water-pot]
solution:
  - walk 4,9
  - cast flame 4,10
  - lift pot
  - walk 4,4
  - drop 4,3
  - strike 4,3
  - walk 7,6
  - push west
  - wait 1.5
  - walk 4,7
  - cast flame ice    # thawed, it is too heavy for the wind
  - push north 3
  - cast frost ice
  - walk 6,5
  - wait 2
  - walk 6,4
  - cast frost stone    # it is blown against the hero
  - wait 2
  - cast flame stone
  - walk 9,11
  - cast flame 10,11
  - walk 11,11
  - push north 2
  - walk 6,2
  - cast frost stone
  - wait until weight
  - wait 2
  - walk 6,0
alternatives:
  use the stone as a windbreak and freeze the pool:
    - walk 4,9
    - cast flame 4,10
    - lift pot
    - walk 4,4
    - drop 4,3
    - strike 4,3
    - walk 6,5
    - wait 2
    - walk 6,4
    - cast frost stone
    - wait 2
    - cast flame stone
    - walk 7,6
    - push west
    - wait 1.5
    - walk 4,7
    - push north
    - wait until tap
    - walk 9,11
    - cast flame 10,11
    - walk 11,9
    - cast frost 11,8
    - walk 6,2
    - cast frost stone
    - wait until weight
    - wait 2
    - walk 6,0
wisp:
  - walk 4,9
  - cast flame 4,10
  - lift pot
  - walk 4,4
  - drop 4,3
  - strike 4,3
  - walk 6,5
  - wait 2
  - walk 6,4
  - cast frost stone
  - wait 2
  - cast flame stone
  - walk 7,6
  - push west
  - wait 1.5
  - walk 4,7
  - push north    # the stone keeps the wind from turning it, which saves a frost
  - wait until tap
  - walk 9,11
  - cast flame 10,11
  - walk 11,11
  - push north 2
  - walk 12,9
  - cast frost 12,8
  - walk 13,8
  - walk 6,2
  - cast frost stone
  - wait until weight
  - wait 2
  - walk 6,0
traps:
  freeze the stone and let it go:
    - walk 4,9
    - cast flame 4,10
    - lift pot
    - walk 4,4
    - drop 4,3
    - strike 4,3
    - walk 7,6
    - push west
    - wait 1.5
    - walk 4,7
    - cast flame ice
    - push north 3
    - cast frost ice
    - walk 4,5
    - cast frost stone
    - wait 2
    - walk 9,11
    - cast flame 10,11
    - walk 11,11
    - push north 2
    - walk 9,2
    - expect blocked 6,0
  slide the ice across the wind:
    - walk 4,9
    - cast flame 4,10
    - lift pot
    - walk 4,4
    - drop 4,3
    - strike 4,3
    - walk 7,6
    - push west
    - wait 1.5
    - walk 4,7
    - push north
    - wait until weight
    - walk 9,11
    - cast flame 10,11
    - walk 11,11
    - push north 2
    - walk 9,2
    - expect blocked 6,0
  leave the fires burning:
    - walk 4,9
    - cast flame 4,10
    - walk 6,5
    - wait 2
    - walk 6,4
    - cast frost stone
    - wait 2
    - cast flame stone
    - walk 7,6
    - push west
    - wait 1.5
    - walk 4,7
    - push north
    - wait 5
    - expect gone ice
  throw the pot across the wind:
    - lift pot
    - walk 4,6
    - throw 4,3
    - wait 1
    - walk 6,5
    - wait 2
    - walk 6,4
    - cast frost stone
    - wait 2
    - cast flame stone
    - walk 7,6
    - push west
    - wait 1.5
    - walk 4,7
    - push north
    - wait 5
    - expect gone ice
  spend the last frost on the pool:
    - walk 4,9
    - cast flame 4,10
    - lift pot
    - walk 4,4
    - drop 4,3
    - strike 4,3
    - walk 7,6
    - push west
    - wait 1.5
    - walk 4,7
    - cast flame ice
    - push north 3
    - cast frost ice
    - walk 6,5
    - wait 2
    - walk 6,4
    - cast frost stone
    - wait 2
    - cast flame stone
    - walk 9,11
    - cast flame 10,11
    - walk 11,9
    - cast frost 11,8
    - walk 6,2
    - expect blocked 6,0
