# The first bomb relights the fire that you douse, so let its blast spill the pot; and the second meets the fire before the steam, so the stone must make more.
# Devices: missing part, two jobs, order, second prize
format: 1
name: The Walking Bomb
ground: |
  ..gggsgsss..
  .ggggdgsss..
  ggggsddddg..
  gggggdgdd...
  ggggsssd#...
  gggssssf....
  ssssssssssss
  ....ss..s...
  ........sss.
heights: |
  ..44322222..
  .433222222..
  4332222222..
  332222222...
  333222212...
  22222111....
  111111111111
  ....11..1...
  ........111.
things: |
  ..P.OY.=u=..
  .O.....=|=..
  P..._...@...
  M.....k.....
  .....F.S....
  ===...z.....
  *B.W.....W.E
  ....Z...!...
  ..........b.
legend:
  b: {thing: bloater, id: first, facing: west, route: ["4,6"], seconds: {bare: 5}}
  B: {thing: bloater, id: second, facing: east, route: ["8,6"], seconds: {bare: 5, wet: 45}}
  Y: {thing: brazier, sends: go}
  "!": {thing: gate, opens: go}
  W: cracked-wall
  z: {thing: brazier, buffs: [burning]}
  Z: {thing: brazier, buffs: [burning], sends: fire}
  "=": fence
  F: fountain
  k: block
  _: {thing: plate, sends: weight}
  "|": {thing: gate, opens: weight}
  u: {thing: water-pot, id: pot}
  S: {thing: stairs, facing: north}
  "*": {thing: wisp, opens: fire}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: {flame: 1}
needs: [bloater, strip, steam, fountain, block, water-pot]
solution:
  - walk 7,3
  - push west 2
  - walk 4,4
  - push north
  - lift pot
  - walk 5,6
  - drop 5,7
  - walk 4,1
  - push south 3
  - walk 3,5
  - push east
  - walk 5,1
  - cast flame 5,0
  - wait 27
  - walk 11,6
wisp:
  - walk 7,3
  - push west 2
  - walk 4,4
  - push north
  - lift pot
  - walk 4,1
  - push south 3
  - walk 3,5
  - push east
  - walk 3,5
  - throw 1,6
  - wait 1
  - walk 5,1
  - cast flame 5,0
  - wait 28
  - walk 0,6
  - walk 11,6
traps:
  put out the spare fire by hand:
    - walk 7,3
    - push west 2
    - walk 4,4
    - push north
    - lift pot
    - walk 3,5
    - throw 4,7
    - wait 1
    - walk 4,1
    - push south 3
    - walk 3,5
    - push east
    - walk 5,1
    - cast flame 5,0
    - wait 28
    - expect gone second
    - expect blocked 11,6
  leave the stone on the plate:
    - walk 7,3
    - push west 2
    - walk 4,4
    - push north
    - lift pot
    - walk 5,6
    - drop 5,7
    - walk 5,1
    - cast flame 5,0
    - wait 28
    - expect gone second
    - expect blocked 11,6
  just open the gate:
    - walk 5,1
    - cast flame 5,0
    - wait 25
    - expect gone second
    - expect blocked 11,6
