# One cloud must break the wall and the far pot, so spend your only water on it: the branch goes off in it, and the wet cloud is left.
# Devices: sequel, two jobs, order
format: 1
name: Last One Out
ground: |
  ..ggggggg.....
  .gggsggssss...
  ggggggwssss...
  gsssswwsss#gg.
  ggfswww#s##ggg
  ggwwwwwsssddgg
  ggwwwwwgsdddgg
  .wwwwwwggdgssg
  .wfwwwggdddssg
  ..wwwggggdggg.
  ......ggggg...
heights: |
  ..4433333.....
  .4332221111...
  33222211111...
  3111111111122.
  22111111111111
  22111111111111
  22111111111111
  .1111111111111
  .1111111111111
  ..11111111111.
  ......11111...
things: |
  ..P.O..P......
  .O..h....uu...
  P.............
  MA.B..........
  ........W.....
  O.......G.....
  ..............
  ..............
  ..^...b....C..
  .........u....
  .........@....
legend:
  A: {thing: brazier, buffs: [burning], sends: far}
  B: {thing: brazier, buffs: [burning], sends: middle}
  C: {thing: brazier, buffs: [burning], sends: near}
  "^": {thing: fan, facing: north, opens: near}
  h: hearth
  G: {thing: gas, id: gas}
  W: cracked-wall
  u: water-pot
  b: {thing: branch, id: branch}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
win: {signal: {all: [not near, not middle, not far]}}
needs: [water-pot, branch, gas, fan, flash, douse]
solution:
  - lift 9,9
  - walk 8,8
  - throw 8,6    # wets the cloud
  - wait 1
  - lift branch
  - walk 10,8
  - strike 11,8
  - walk 8,8
  - throw 8,5
  - wait 2
  - walk 9,5
  - cast gust gas
  - wait 1.5
  - lift 9,1
  - walk 7,5
  - throw 4,5    # ahead of the cloud
  - wait 1
  - cast gust gas
  - wait 5
  - lift 10,1
  - walk 11,6
  - throw 11,8
  - wait 1.5
traps:
  send the pot and the cloud as before:
    - lift 9,9
    - walk 7,6
    - throw 5,5
    - wait 1
    - walk 7,5
    - cast gust 5,5
    - wait 3
    - walk 9,6
    - walk 9,5
    - cast gust gas
    - wait 1.5
    - walk 7,5
    - cast gust gas
    - wait 4
    - expect blocked 9,2
  spend the cloud on the wall:
    - lift branch
    - walk 10,8
    - strike 11,8
    - walk 8,8
    - throw 8,5
    - wait 2
    - lift 9,9
    - walk 7,6
    - throw 5,5
    - wait 1
    - walk 7,5
    - cast gust 5,5
    - wait 3
    - lift 9,1
    - walk 7,3
    - throw 4,3
    - wait 1.5
    - lift 10,1
    - walk 11,6
    - throw 11,8
    - wait 1.5
    - expect blocked 2,3
  wet the cloud and light it from beside:
    - lift 9,9
    - walk 8,8
    - throw 8,6
    - wait 1
    - lift branch
    - walk 10,8
    - strike 11,8
    - walk 8,8
    - throw 8,6
    - expect gone gas
