# A wet cloud only hisses at the fire, so go back and boil the pool again: the vane that raised the lift also stops the fountain.
# Devices: two jobs, order
format: 1
name: First Steam
ground: |
  ....ggggs.....
  ...gggg#s.....
  ..gggggssssg..
  .ggggggssgdggg
  .gggggggggdgg.
  .gwwwwsdddgg..
  ..wwwswsww....
  ..wwwwwdww....
  ...wwwwdww....
  ....wwddw.....
  ....ggdww.....
  ....ggdg......
heights: |
  ....44332.....
  ...443322.....
  ..4333322222..
  .3333332222222
  .333333222222.
  .21111122222..
  ..11111111....
  ..11111111....
  ...1111111....
  ....11111.....
  ....11111.....
  ....1111......
things: |
  ....P.O.E.....
  ...O....W.....
  ..P....FGz....
  .M.......G....
  .O.......,....
  ......v..,....
  .....b.L......
  ..............
  .......I......
  ......x.......
  ..............
  .....@........
legend:
  x: bramble
  ",": dry-grass
  I: ice-block
  b: {thing: bloater, facing: east}
  v: {thing: vane, sends: wind, hold: 1}
  L: {thing: lift, opens: wind}
  F: {thing: fountain, opens: not wind}
  G: gas
  z: brazier
  W: cracked-wall
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [flame]
needs: [flame, boil, thaw, lift, vane, gas]
solution:
  - cast flame 6,9
  - wait 5
  - cast flame 7,8
  - wait 7
  - walk 7,6
  - cast flame 6,6
  - wait 1.5
  - walk 8,5
  - wait 5
  - cast flame 9,5
  - wait 6
  - walk 7,6
  - cast flame 6,6
  - wait 1.5
  - walk 7,5
  - wait 3
  - walk 8,0
traps:
  light the fuse and wait:
    - cast flame 6,9
    - wait 5
    - cast flame 7,8
    - wait 7
    - walk 7,6
    - cast flame 6,6
    - wait 1.5
    - walk 8,5
    - wait 5
    - cast flame 9,5
    - wait 15
    - expect blocked 8,0
  push the ice:
    - cast flame 6,9
    - wait 5
    - walk 7,9
    - push north
    - wait 3
    - expect blocked 8,5
