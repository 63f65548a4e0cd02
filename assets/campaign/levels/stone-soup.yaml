# A wet stone stops on the paving and a frozen one overshoots the fire, so send it off frozen and let the right braziers thaw it on the way.
# Devices: decoy, missing part, order
format: 1
name: Stone Soup
ground: |
  ....ggggg......
  ..gggggggg.....
  .ggggggggggg...
  gggwwgssgggss.s
  ggdsfiiiiisiiis
  ggddddg.......s
  sssdddg........
  sssgddgg.......
  gssggddgg......
  .ggggddg.......
  ...ggg.........
heights: |
  ....44433......
  ..44443333.....
  .44333332222...
  443111111111111
  321111111111111
  321111111111111
  331111111111111
  331111111111111
  331111111111111
  .21111111111111
  ...111.........
things: |
  .....P.O.......
  ..P.O....P.....
  .O.....M...P...
  P.M...ff...yy.v
  ...............
  ....B.........z
  ...............
  E.L............
  ......u........
  .....@.........
  ...............
legend:
  z: brazier
  y: brazier
  f: campfire
  u: {thing: water-pot, id: pot}
  B: {thing: block, id: stone, seconds: {steam: 6, frozen: forever}}
  v: {thing: vane, sends: wind, hold: 0.5}
  L: {thing: lift, opens: wind, to: 3}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, {frost: 1}]
needs: [frost, flame, block, frozen, thaw, boil, vane, lift]
solution:
  - lift pot
  - walk 6,5
  - throw 6,3
  - wait 1
  - walk 4,6
  - push north
  - walk 10,4
  - cast flame 11,3
  - walk 14,4
  - cast flame 14,5
  - walk 3,4
  - cast frost stone
  - push east    # it thaws beyond the paving, and has its grip back
  - walk 2,7
  - wait until wind
  - wait 1.5
  - walk 0,7
traps:
  send it off wet:
    - lift pot
    - walk 6,5
    - throw 6,3
    - wait 1
    - walk 4,6
    - push north
    - walk 14,4
    - cast flame 14,5
    - walk 3,4
    - push east
    - walk 2,7
    - wait 6
    - expect blocked 0,7
  send it past the first fires:
    - walk 4,6
    - push north
    - walk 14,4
    - cast flame 14,5
    - walk 3,4
    - push east
    - walk 2,7
    - wait 6
    - expect blocked 0,7
  send it off frozen:
    - lift pot
    - walk 6,5
    - throw 6,3
    - wait 1
    - walk 4,6
    - push north
    - walk 14,4
    - cast flame 14,5
    - walk 3,4
    - cast frost stone
    - push east
    - walk 2,7
    - wait 2
    - expect gone stone
  let the first fires thaw it:
    - walk 4,6
    - push north
    - walk 14,4
    - cast flame 14,5
    - walk 3,4
    - cast frost stone
    - walk 3,4
    - push east
    - walk 2,7
    - wait 6
    - expect blocked 0,7
  freeze it by the fire and run:
    - lift pot
    - walk 6,5
    - throw 6,3
    - wait 1
    - walk 4,6
    - push north
    - walk 14,4
    - cast flame 14,5
    - walk 3,4
    - push east
    - wait 3
    - walk 9,4
    - push east
    - wait 3
    - walk 11,4
    - cast frost stone
    - walk 3,7
    - expect blocked 0,7
  blow on the vane:
    - walk 12,4
    - cast gust 14,3
    - walk 3,7
    - expect blocked 0,7
