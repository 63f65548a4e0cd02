# With no crate the rod is spent and nothing can take the blight's place, so never cure it: keep the one frost in the basin and freeze the blight twice.
# Devices: sequel, two jobs, undoing
format: 1
name: Ups and Downs
ground: |
  ..ggggggg....
  .gggggggggg..
  gssssssssggg.
  ggg.sww.ssdgg
  .....ww...ddg
  .gssssssssgdg
  ..gggsggsggdg
  ...gddddddddg
  ....gggggggg.
heights: |
  ..4444443....
  .4444443332..
  333333322321.
  333.311.11111
  .....11...111
  .111111111111
  ..11111111111
  ...1111111111
  ....11111111.
things: |
  ..P..O.......
  .O......P.M..
  .E.|..V......
  ........Lx...
  .............
  ..T--X--.G...
  ............r
  ...........@.
  .............
legend:
  G: {thing: generator, facing: west}
  "-": cable
  T: {thing: terminal, sends: power}
  X: blight
  r: rod
  x: bramble
  L: {thing: lift, opens: power, to: 2}
  V: {thing: lift, opens: power, to: 2}
  "|": {thing: gate, opens: power}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [{frost: 1}, whirlwind, firebolt]
needs: [whirlwind, firebolt, frost, thaw, rod, generator, terminal]
solution:
  - walk 11,3
  - cast firebolt 9,3
  - lift 12,6
  - walk 8,6
  - drop 8,5
  - wait 2
  - walk 8,3
  - cast frost 6,4
  - cast whirlwind 5,5
  - wait 1
  - cast firebolt 5,5     # on
  - wait until power
  - wait 1.5
  - walk 6,2
  - cast whirlwind 5,5    # off
  - wait until not power
  - wait 1.5
  - walk 4,3
  - cast firebolt 5,5     # on again
  - wait until power
  - walk 1,2
traps:
  boil it away as before:
    - walk 11,3
    - cast firebolt 9,3
    - lift 12,6
    - walk 8,6
    - drop 8,5
    - cast frost 5,5
    - wait 2
    - walk 8,3
    - cast firebolt 5,5
    - wait until power
    - wait 1.5
    - walk 6,2
    - cast firebolt 5,5
    - wait until not power
    - wait 1.5
    - expect blocked 1,2
  let it dry:
    - walk 11,3
    - cast firebolt 9,3
    - lift 12,6
    - walk 8,6
    - drop 8,5
    - cast frost 5,5
    - wait 2
    - walk 8,3
    - wait until power
    - wait 1.5
    - walk 6,2
    - wait until not power
    - wait 1.5
    - cast firebolt 5,5
    - wait 2
    - expect blocked 1,2
