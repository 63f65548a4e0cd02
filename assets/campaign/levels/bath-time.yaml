# The plate only swaps one fountain for the other, so slide a brazier out of the spray, raise one above it, or burn the bridge under a fountain.
# Devices: yard, undoing, decoy, second prize
format: 1
name: Bath Time
ground: |
  ..ggggg........
  .gggggggg......
  gggggggsg......
  ggssssg.......s
  ggsssd..sssss..
  wgsssdd.d.ddg..
  wwgsssdddddgg..
  .wgsssdddddggg.
  ...ggdgggdgggg.
  gs.ddddsddggg..
  g...ggggggg....
heights: |
  ..44433........
  .43333322......
  333222222......
  3211111.......1
  221111..11111..
  1111111.1.111..
  1111111111111..
  .1111111111111.
  ...11111111111.
  11.1111111111..
  1...1111111....
things: |
  ..P.O.P........
  .O..M..........
  P......h.......
  M...........DH.
  ...W.......J...
  ...F...........
  .....z.........
  ....v....c.....
  ...............
  .*....._.u.....
  .........@.....
legend:
  W: [{thing: lift, opens: wind, to: 3}, {thing: brazier, sends: lit}]
  z: {thing: brazier, sends: lit}
  J: [ice-block, {thing: brazier, sends: lit}]
  F: {thing: fountain, opens: weight}
  D: [{thing: bridge, facing: west}, {thing: fountain, opens: not weight, reach: 2}]
  H: {thing: bridge, facing: west}
  _: {thing: plate, sends: weight}
  v: {thing: vane, sends: wind}
  c: {thing: crate, id: crate}
  u: {thing: pot, id: pot}
  h: hearth
  "*": wisp
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [flame]
win: {signal: lit}
needs: [flame, brazier]
solution:
  - walk 10,7
  - push west
  - walk 8,8
  - push north 3    # a stop for the ice
  - walk 12,4
  - push west
  - wait 2
  - walk 2,4
  - cast flame 3,4
  - cast flame 5,6
  - walk 10,4
  - cast flame 9,4
  - wait 1.5
  - cast flame 9,4
  - wait 1
alternatives:
  burn the bridge:
    - walk 10,7
    - push west 2
    - walk 7,6
    - push south 2
    - walk 12,5
    - cast flame 12,3
    - walk 12,5
    - wait 1
    - cast flame 12,3
    - walk 12,5
    - walk 7,8
    - wait 8
    - push south
    - walk 11,6
    - cast flame 11,4
    - walk 11,6
    - wait 1
    - cast flame 11,4
    - walk 11,6
    - cast flame 5,6
    - walk 2,4
    - cast flame 3,4
    - wait 1.5
    - cast flame 3,4
    - wait 1
  raise the lift:
    - walk 10,7
    - push west 2
    - walk 7,6
    - push south
    - lift pot
    - walk 3,6
    - drop 4,6
    - walk 7,9    # wets the pot
    - walk 5,8
    - walk 2,4
    - cast flame 3,4
    - wait 1.5
    - cast flame 3,4
    - walk 6,6
    - cast flame 5,6    # one puff, which the fountain then keeps up
    - wait 1
    - walk 7,7
    - push south
    - walk 11,5
    - cast flame 11,4
    - wait 1.5
    - cast flame 11,4
    - wait 1
wisp:
  - walk 10,7
  - push west 2
  - walk 7,6
  - push south 2
  - walk 12,5
  - cast flame 12,3
  - walk 12,5
  - wait 1
  - cast flame 12,3
  - walk 12,5
  - walk 7,8
  - wait 8
  - walk 8,9
  - push west 5
  - walk 1,9
  - walk 11,6
  - cast flame 11,4
  - walk 11,6
  - wait 1
  - cast flame 11,4
  - walk 11,6
  - cast flame 5,6
  - walk 2,4
  - cast flame 3,4
  - wait 1.5
  - cast flame 3,4
  - wait 1
traps:
  light two and then stop the fountain:
    - walk 2,4
    - cast flame 3,4
    - cast flame 5,6
    - walk 10,7
    - push west 2
    - walk 7,6
    - push south 2
    - walk 11,5
    - cast flame 11,4
    - wait 1.5
    - cast flame 11,4
    - wait 15
    - expect blocked 1,9
  shove the ice:
    - walk 12,4
    - push west
    - wait 5
    - expect gone 11,4
