# The sheep burns the footbridge before the rod can move on, so wire the pond first and let the crate that bars the landing stun it.
# Devices: sequel, two jobs, decoy, order
format: 1
name: The Far Shore
ground: |
  ..ggg..gggg...
  gg#gg..gdddss.
  sssdg..dgggw..
  ..sdg..dg..w..
  ..sdg..d.s.w..
  .ggd.....s.w..
  ggddddddddwwss
  gdggggg..sww..
  .gggggg.......
  ..ggg.........
heights: |
  ..333..3333...
  33222..222211.
  22222..22221..
  ..222..22..1..
  ..222..2.2.1..
  .222.....2.1..
  22222222211111
  2223222..211..
  .222222.......
  ..222.........
things: |
  ..P.O..P.M....
  MO..........*.
  E.|...........
  ..=...........
  ..=......*....
  .......%......
  .............a
  .@.s..m..z....
  .....r........
  ..............
legend:
  "*": generator
  "%": bridge
  a: {thing: terminal, sends: charge}
  z: {thing: brazier, sends: fire, buffs: [frozen], seconds: {frozen: forever}}
  "|": {thing: gate, opens: {all: [fire, charge]}, facing: east}
  s: {thing: sheep, id: sheep, facing: east}
  m: {thing: metal-crate, id: crate}
  r: {thing: rod, id: rod}
  "=": fence
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [{flame: 1}]
needs: [sheep, stun, flame, rod, metal-crate, generator, terminal]
solution:
  - walk 6,8
  - push north
  - walk 5,6
  - push east 3    # on to the landing
  - lift rod
  - walk 9,1
  - throw 11,1    # the pond is live, and so is the crate
  - walk 2,7
  - cast flame sheep
  - walk 3,2
  - wait until charge
  - walk 0,2
traps:
  stun it with the rod and then take the rod to the pond:
    - walk 6,8
    - push north
    - walk 5,6
    - push east 3
    - lift rod
    - walk 9,6
    - drop 9,5
    - walk 2,7
    - cast flame sheep
    - wait until fire
    - wait 3
    - walk 9,6
    - lift rod
    - expect blocked 9,1
  throw the rod over the burnt bridge:
    - walk 6,8
    - push north
    - walk 5,6
    - push east 3
    - lift rod
    - walk 9,6
    - drop 9,5
    - walk 2,7
    - cast flame sheep
    - wait until fire
    - wait 3
    - walk 9,6
    - lift rod
    - walk 9,5
    - throw 11,3
    - wait 10
    - expect blocked 0,2
  leave the landing clear:
    - lift rod
    - walk 9,1
    - throw 11,1
    - walk 2,7
    - cast flame sheep
    - wait 20
    - expect blocked 0,2
