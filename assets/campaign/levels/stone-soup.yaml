# A dry stone gives no steam and a frozen one overshoots the fire, so freeze it, thaw it and send it off wet.
# Devices: missing part, order
format: 1
name: Stone Soup
ground: |
  ....ggggg......
  ..gggggggg.....
  .ggggggggggg...
  gggggggggggggss
  gggggssiiiiiiis
  sssggddd.....ss
  sssgdddg.......
  sssgddgg.......
  gsssddggg......
  .ggggddgg......
  ...gggdg.......
  .....gg........
heights: |
  ....44433......
  ..44443333.....
  .44433333222...
  443332222222211
  333321111111111
  333221111111111
  333211111111111
  333211111111111
  333111111111111
  .22111111111111
  ...111111111111
  .....11........
things: |
  .....P.O.......
  ..P.O....P.....
  .O.....M...P...
  P.M...........z
  ......B........
  ..............v
  .E.............
  ...............
  ...L...........
  ......@........
  ...............
  ...............
legend:
  z: brazier
  B: {thing: block, id: stone}
  v: {thing: vane, sends: wind}
  L: {thing: lift, opens: wind, to: 3}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost]
needs: [frost, flame, block, boil, vane, lift]
solution:
  - cast flame 14,3
  - walk 5,4
  - cast frost stone
  - wait 1.5
  - cast flame stone    # it is wet now, and has its grip back
  - walk 5,4
  - push east
  - walk 3,8
  - wait until wind
  - wait 1.5
  - walk 1,6
traps:
  blow on the vane:
    - walk 11,4
    - cast gust 14,5
    - walk 4,8
    - expect blocked 1,6
  send it off dry:
    - cast flame 14,3
    - walk 5,4
    - push east
    - walk 3,8
    - wait until calm
    - expect blocked 1,6
  freeze it by the fire and run:
    - cast flame 14,3
    - walk 5,4
    - push east
    - wait until stone at 14,4
    - wait 1
    - cast frost stone
    - walk 4,8
    - expect blocked 1,6
  send it off frozen:
    - cast flame 14,3
    - walk 5,4
    - cast frost stone
    - push east
    - walk 3,8
    - wait 2
    - expect gone 6,4
