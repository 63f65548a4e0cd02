# A burning sheep runs past the frozen brazier too fast to light it, so borrow the rod to stun it there.
# Devices: two jobs, undoing
format: 1
name: Cold Comfort
ground: |
  ..gggggggg....
  gg#ggggggggg..
  sssddddddddg..
  ..sdgggggggg..
  ..sdssssssgg..
  .ggd.....s.g..
  ggdddddddddww.
  gdggggg..s.www
  .ggggg......ww
  ..ggg.........
heights: |
  ..33333333....
  332222222222..
  222222222222..
  ..2222222222..
  ..2222222222..
  .222.....2.1..
  2222222222211.
  2223222..2.111
  .22222......11
  ..222.........
things: |
  ..P.O..P.M....
  MO............
  E.|....m......
  ..=...........
  ..=.a.+.+*....
  ..............
  ..............
  .@.s..r..z....
  ..............
  ..............
legend:
  "*": generator
  "+": cable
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
needs: [sheep, stun, flame, rod, generator, terminal]
solution:
  - lift rod
  - walk 9,6
  - drop 9,5
  - walk 2,7
  - cast flame sheep
  - wait until fire
  - wait 2
  - walk 9,6
  - lift rod
  - walk 7,3
  - drop 7,4
  - walk 8,2
  - push west 2
  - walk 5,1
  - push south 2
  - walk 0,2
traps:
  wire the terminal and light the sheep:
    - lift rod
    - walk 7,3
    - drop 7,4
    - walk 8,2
    - push west 2
    - walk 5,1
    - push south 2
    - walk 2,7
    - cast flame sheep
    - wait 8
    - expect blocked 0,2
  spend the flame on the brazier:
    - walk 9,6
    - cast flame 9,7
    - wait 5
    - expect blocked 0,2
  bar the lane with the crate:
    - walk 8,2
    - push west 4
    - walk 3,1
    - push south 4
    - walk 2,6
    - push east 7
    - walk 2,7
    - cast flame sheep
    - wait 10
    - expect blocked 0,2
