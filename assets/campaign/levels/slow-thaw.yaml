# You cannot outrun the blast, so freeze the gas and let the brazier thaw it.
format: 1
name: A Slow Thaw
ground: |
  .....ggsssg..
  ...ggggsssgg.
  ..gggggssgggg
  .gggggg#s####
  gggwwwwgsssss
  gwwwgdwwsssss
  wwwggdww.....
  wwggddww.....
  .wgddgw......
  ..gdgg.......
  ..ggg........
heights: |
  .....332223..
  ...443321222.
  ..44333111122
  .433222111111
  3221111211111
  2111111111111
  1111111111111
  1111111111111
  1111111111111
  1111111111111
  1111111111111
things: |
  ......P.E.M..
  ...P.O..S..P.
  ..M..........
  .P......W....
  O.......GGGGG
  ............z
  .............
  .............
  ...@.........
  .............
  .............
legend:
  G: gas
  W: cracked-wall
  z: brazier
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost]
needs: [frost, flame, brazier, detonate]
solution:
  - walk 5,5
  - cast frost 6,5
  - cast frost 7,5
  - walk 11,5
  - cast frost 12,4
  - cast flame 12,5
  - walk 5,5
  - wait 3
  - walk 5,5
  - cast frost 6,5
  - cast frost 7,5
  - walk 8,0
traps:
  light it and run:
    - walk 5,5
    - cast frost 6,5
    - cast frost 7,5
    - walk 11,5
    - cast flame 12,5
    - expect defeat
  freeze a break in the chain:
    - walk 5,5
    - cast frost 6,5
    - cast frost 7,5
    - walk 11,5
    - cast frost 10,4
    - cast flame 12,5
    - expect defeat
  thaw it by hand:
    - walk 5,5
    - cast frost 6,5
    - cast frost 7,5
    - walk 8,5
    - cast frost 8,4
    - cast flame 8,4
    - wait 1.2
    - cast flame 8,4
    - wait 1.2
    - cast flame 8,4
    - expect defeat
  let the way back melt:
    - walk 5,5
    - cast frost 6,5
    - cast frost 7,5
    - walk 11,5
    - wait 14
    - cast frost 12,4
    - cast flame 12,5
    - walk 8,5
    - expect defeat
