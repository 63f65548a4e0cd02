# A pot that floats to the far fires does not break, so the cloud that seems meant for the wall must follow it, and the near fire goes last.
# Devices: decoy, order, second prize
format: 1
name: Bedtime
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
  .O..h....u*...
  P.............
  MA.B..........
  ........W.....
  O.......G.....
  ............u.
  ..............
  ..^...b....C..
  .......p.u....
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
  p: {thing: pot, id: pot, seconds: {poisoned: 45}}
  "*": wisp
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame]
win: {signal: {all: [not near, not middle, not far]}}
needs: [water-pot, douse, gas, fan, gust]
solution:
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
  - lift 12,6
  - walk 11,6
  - throw 11,8
  - wait 1.5
wisp:
  - lift 9,9
  - walk 7,6
  - throw 5,5
  - wait 1
  - walk 7,5
  - cast gust 5,5
  - wait 3
  - lift pot
  - walk 9,6
  - walk 9,5
  - strike gas    # a second bomb
  - cast gust gas
  - wait 1
  - drop 8,5
  - walk 8,8
  - cast flame branch
  - lift branch
  - throw 8,6
  - wait 3
  - walk 7,5
  - cast gust gas
  - wait 4
  - walk 10,1
  - lift 12,6
  - walk 11,6
  - throw 11,8
  - wait 1.5
traps:
  open the wall for a third pot:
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
    - lift 12,6
    - walk 11,6
    - throw 11,8
    - wait 1.5
    - expect blocked 2,3
  put the near fire out first:
    - lift 12,6
    - walk 11,6
    - throw 11,8
    - wait 1.5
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
    - expect blocked 2,3
  send the cloud before the pot:
    - walk 9,6
    - walk 9,5
    - cast gust gas
    - wait 1.5
    - walk 7,5
    - cast gust gas
    - wait 4
    - lift 9,9
    - walk 7,6
    - throw 5,5
    - wait 1
    - walk 7,5
    - cast gust 5,5
    - wait 3
    - lift 12,6
    - walk 11,6
    - throw 11,8
    - wait 1.5
    - expect blocked 2,3
