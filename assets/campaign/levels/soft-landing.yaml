# The relic breaks on a crate that floats as a bridge, so slide the crate over on frost and float it from the far side, once the relic has fallen.
# Devices: order, undoing, two jobs, second prize
format: 1
name: A Soft Landing
ground: |
  ...ggggg....
  .gggggsggg..
  .gggggsssgg.
  gggsggsssgs.
  ggsssgsgsgg.
  ggsssgsggggg
  ggdddiwddddg
  .gdggg..gggg
  .gdggg......
  ..ddgg......
  ...gg.......
heights: |
  ...55544....
  .554444433..
  .5433442233.
  44322342212.
  43111242111.
  321112411111
  211111111111
  .11111..1111
  .11111......
  ..1111......
  ...11.......
things: |
  ...P.O......
  .P..M.F.P...
  .O........O.
  P.....r...*.
  M..E....N...
  ...........=
  ...........=
  ....A......=
  ..B.........
  ....@.......
  ............
legend:
  r: {thing: relic, id: relic}
  F: {thing: fan, facing: south}
  A: {thing: crate, id: crate}
  B: {thing: crate, id: spare}
  N: {thing: stairs, facing: north}
  "=": fence
  "*": wisp
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [flame, {frost: 2}]
needs: [fan, crate, frost, frozen]
solution:
  - walk 4,8
  - push north
  - walk 3,6
  - cast frost 6,6
  - push east    # the way home crosses first
  - wait 1.5
  - walk 6,6
  - push east
  - cast flame 6,6
  - walk 8,3
  - cast frost relic
  - wait 3
  - walk 7,6
  - lift relic
  - walk 9,6
  - push west 2
  - wait 1
  - walk 3,4
wisp:
  - walk 4,8
  - push north
  - walk 2,9
  - push north 2
  - walk 3,6
  - cast frost 6,6
  - push east
  - walk 6,6
  - push east 2
  - walk 1,6
  - push east 3
  - walk 6,6
  - push east
  - cast flame 6,6
  - walk 9,7
  - push north 3    # a bridge from the ledge to the wisp
  - walk 10,3
  - walk 8,3
  - cast frost relic
  - wait 3
  - walk 7,6
  - lift relic
  - walk 9,6
  - push west 2
  - wait 1
  - walk 3,4
traps:
  float the crate and walk over:
    - walk 4,8
    - push north
    - walk 3,6
    - push east
    - wait 2
    - walk 8,3
    - cast frost relic
    - expect lost
  cross on the frost alone:
    - walk 5,6
    - cast frost 6,6
    - walk 7,6
    - cast flame 6,6
    - walk 8,3
    - cast frost relic
    - wait 3
    - walk 7,6
    - lift relic
    - expect blocked 3,4
  leave the ice under it:
    - walk 5,6
    - cast frost 6,6
    - walk 8,3
    - cast frost relic
    - expect lost
