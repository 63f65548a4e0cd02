# The crate skates on to the fence, where nobody can get behind it, so send the other ahead to keep a place for the hero.
# Devices: sequel, order, missing part
format: 1
name: The Far Side
ground: |
  ...ggggg....
  .gggggsggg..
  .gggggsssgg.
  gggsggsssgs.
  ggsssgsgsgg.
  ggsssgsiiiig
  ggdddiwiiiig
  .gdggg..iiig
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
  P.....r.....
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
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [flame, {frost: 2}]
needs: [fan, crate, frost, frozen]
solution:
  - walk 4,8
  - push north
  - walk 2,9
  - push north 2
  - walk 3,6
  - cast frost 6,6
  - push east
  - walk 1,6
  - push east 3
  - wait 1.5
  - walk 7,6
  - wait 0.5
  - walk 7,6
  - cast flame 6,6
  - walk 8,3
  - cast frost relic
  - wait 3
  - walk 7,6
  - wait 0.5
  - walk 7,6
  - lift relic
  - walk 10,7
  - push north
  - walk 10,6
  - push west
  - wait 3
  - walk 3,4
traps:
  take one crate over:
    - walk 4,8
    - push north
    - walk 3,6
    - cast frost 6,6
    - push east
    - wait 2
    - walk 7,6
    - wait 0.5
    - walk 7,6
    - cast flame 6,6
    - walk 8,3
    - cast frost relic
    - wait 3
    - walk 7,6
    - wait 0.5
    - walk 7,6
    - lift relic
    - expect blocked 11,6
    - expect blocked 3,4
