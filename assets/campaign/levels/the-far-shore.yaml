# Nothing can be thrown as far as the last gap, but a sheep that finds its nearest landing blocked swims there and climbs out wet.
# Devices: sequel, two jobs, decoy, missing part
format: 1
name: The Far Shore
ground: |
  ..gggggggg......
  gg#ggggggggg....
  sssddddddddg....
  ..sdggggggggss..
  ..sdgggggsggs...
  .ggd.....s.gs...
  ggdddddddddww...
  gdggggg..s.www..
  .ggggg......wwss
  ..ggg...........
heights: |
  ..33333333......
  332222222222....
  222222222222....
  ..222222222211..
  ..22222222221...
  .222.....2.11...
  2222222222211...
  2223222..2.111..
  .22222......1111
  ..222...........
things: |
  ..P.O..P.M......
  MO..............
  E.|.......m.....
  ..=..........*..
  ..=......*..+...
  ............%...
  ................
  .@.s..r..z......
  ...............a
  ................
legend:
  "*": generator
  "+": cable
  "%": [cable, fence]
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
  - walk 9,2
  - push east
  - walk 11,1
  - push south 3    # on to the landing
  - lift rod
  - walk 9,6
  - drop 9,5
  - walk 2,7
  - cast flame sheep
  - wait until fire
  - wait 2
  - walk 9,6
  - lift rod
  - walk 10,3
  - throw 12,3
  - walk 3,2
  - wait until charge
  - walk 0,2
traps:
  the crate in one gap and the rod in the other:
    - walk 9,2
    - push east
    - walk 11,1
    - push south
    - walk 10,3
    - push east
    - lift rod
    - walk 9,6
    - drop 9,5
    - walk 2,7
    - cast flame sheep
    - wait until fire
    - wait 2
    - walk 9,6
    - lift rod
    - walk 10,6
    - throw 13,7
    - wait 10
    - expect blocked 0,2
  leave the landing clear:
    - lift rod
    - walk 9,6
    - drop 9,5
    - walk 2,7
    - cast flame sheep
    - wait until fire
    - wait 2
    - walk 9,6
    - lift rod
    - walk 10,3
    - throw 12,3
    - wait 20
    - expect blocked 0,2
