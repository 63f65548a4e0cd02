# The fan spoils the launcher's aim at one fire, but it is the only way to the other, where the pots need ice to break on.
format: 1
name: Crosswind
ground: |
  ..gggggggg......
  .ggssssssgg..gg.
  ggssssssggg.gssg
  gssggwww.s...gsg
  .gg..wwww....gsg
  ......www....#s#
  .............gdg
  gg.....gggggggdg
  gsg...ggddddddg.
  ssg..gdddffggg..
  .g...ggddfwg....
  ......ggdgw.....
heights: |
  ..44444444......
  .4433333333..22.
  43333333333.2111
  33333222.2...111
  .22..2222....111
  ......222....111
  .............111
  22.....111111111
  211...111111111.
  111..111111111..
  .1...1111111....
  ......11111.....
things: |
  ..P.O...MP......
  .M.F...a..O..P..
  P.L...........E.
  O........b......
  .P..............
  ..............|.
  ................
  P...............
  O...............
  .c....f.........
  ................
  ........@.......
legend:
  F: {thing: fan, facing: south, opens: weight}
  L: {thing: launcher, facing: east, fires: water-pot, reach: 5.3, every: 2}
  c: [{thing: plate, sends: weight}, crate]
  a: {thing: brazier, buffs: [burning], sends: north}
  b: {thing: brazier, buffs: [burning], sends: south}
  f: campfire
  "|": {thing: gate, opens: {all: [not north, not south]}}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost, whirlwind]
needs: [launcher, fan, frozen, whirlwind, douse]
solution:
  - walk 8,7
  - cast frost 8,4
  - wait until not south
  - walk 7,9
  - cast whirlwind 1,9
  - wait until not weight
  - wait until not north
  - walk 14,2
alternatives:
  freeze the crate and blow it off its plate:
    - walk 8,7
    - cast frost 8,4
    - wait until not south
    - walk 7,9
    - cast frost 6,9
    - wait 1
    - cast frost 6,9
    - walk 7,9
    - cast whirlwind 1,9
    - wait 2
    - walk 7,9
    - cast whirlwind 1,9
    - wait until not weight
    - wait until not north
    - walk 14,2
traps:
  stop the fan first:
    - walk 7,9
    - cast whirlwind 1,9
    - wait until not weight
    - wait until not north
    - walk 8,7
    - cast frost 8,4
    - wait 10
    - expect blocked 14,2
  wait for a lucky pot:
    - wait 60
    - expect blocked 14,2
