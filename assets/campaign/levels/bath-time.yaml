# Either fire by the bath steams the vane that sets off the fountain, so drop the fountain, let its own alarm lift it away, or light both at once.
# Devices: yard, order, decoy, second prize
format: 1
name: Bath Time
ground: |
  ...ggggggg...
  .ggggggsggg..
  ggggsgggggg..
  ggsgsddddddd.
  ggs.ssssss#d.
  gss.dsfswsddg
  ....dsfwwsggg
  ....dggsgggg.
  ...gdggsgggg.
  ...gddddddg..
  ....gggggg...
heights: |
  ...4444333...
  .4443332222..
  43333322222..
  321231111111.
  221.11111111.
  211.111111111
  ....111111111
  ....11111111.
  ...111111111.
  ...11111111..
  ....111111...
things: |
  ...P.O..P....
  .O......h.M..
  P...*........
  .............
  ...HL..J.....
  .z...z.v.Z...
  ...........b.
  .....--.--...
  ...b..-.-....
  ....c.....@..
  .............
legend:
  z: {thing: brazier, sends: lit}
  Z: {thing: brazier, sends: east}
  v: {thing: vane, sends: alarm}
  J: [{thing: ice-block, id: ice}, {thing: fountain, id: fountain, opens: alarm, reach: 2.5}]
  L: {thing: lift, opens: alarm, to: 3}
  H: {thing: bridge, facing: west}
  "-": wooden-fence
  c: {thing: crate, id: crate}
  b: branch
  h: hearth
  "*": {thing: wisp, opens: east}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [flame]
win: {signal: {all: [lit, east]}}
needs: [flame, brazier]
solution:
  - walk 2,5
  - cast flame 1,5
  - walk 4,10
  - push north 5
  - walk 5,4
  - push west    # a stop just past the lift
  - walk 8,4
  - push west
  - wait 2
  - wait until ice at 4,4
  - walk 9,4
  - cast flame 9,5    # out of the spray, so it keeps the lift up
  - wait 2
  - walk 5,4
  - cast flame 5,5
  - wait 1.5
  - cast flame 5,5
  - wait 1
alternatives:
  drop it through the bridge:
    - walk 2,5
    - cast flame 1,5
    - walk 4,4
    - cast flame 3,4
    - walk 8,4
    - wait 3
    - walk 8,4
    - push west
    - wait 2
    - walk 4,4
    - cast flame 3,4
    - walk 6,4
    - wait 7
    - walk 5,4
    - cast flame 5,5
    - walk 9,4
    - cast flame 9,5
    - wait 1
  light both at once:
    - walk 2,5
    - cast flame 1,5
    - lift 11,6
    - walk 10,6
    - drop 9,6
    - lift 3,8
    - walk 4,6
    - drop 5,6
    - walk 3,9
    - push east 3
    - walk 7,10
    - push north
    - cast flame 7,8
    - walk 7,10
    - wait 4
wisp:
  - walk 2,5
  - cast flame 1,5
  - walk 4,4
  - cast flame 3,4
  - walk 8,4
  - wait 3
  - walk 8,4
  - push west
  - wait 2
  - walk 4,4
  - cast flame 3,4
  - walk 6,4
  - wait 7
  - lift 11,6
  - walk 10,6
  - drop 9,6
  - walk 3,9
  - push east 3
  - walk 7,10
  - push north
  - walk 4,7
  - cast flame 5,7
  - walk 4,4
  - wait until alarm
  - wait 2
  - walk 4,2
  - walk 6,2
  - walk 5,4
  - cast flame 5,5
  - wait 1
traps:
  shove the fountain away:
    - walk 2,5
    - cast flame 1,5
    - walk 8,4
    - push west
    - wait 2
    - walk 9,4
    - cast flame 9,5
    - walk 5,4
    - cast flame 5,5
    - wait 2
    - expect blocked 4,2
  shove it while the alarm rings:
    - walk 2,5
    - cast flame 1,5
    - walk 9,4
    - cast flame 9,5
    - wait 1
    - walk 8,4
    - push west
    - wait 2
    - walk 6,5
    - cast flame 5,5
    - wait 1.5
    - cast flame 5,5
    - wait 2
    - expect blocked 4,2
  just light them:
    - walk 2,5
    - cast flame 1,5
    - walk 9,4
    - cast flame 9,5
    - walk 5,4
    - cast flame 5,5
    - wait 2
    - expect blocked 4,2
  shove it into the gap:
    - walk 2,5
    - cast flame 1,5
    - walk 4,4
    - cast flame 3,4
    - walk 8,4
    - wait 3
    - walk 8,4
    - push west
    - wait 2
    - walk 9,4
    - cast flame 9,5
    - walk 5,4
    - cast flame 5,5
    - wait 2
    - expect blocked 4,2
  join the fuse beside the bath:
    - walk 2,5
    - cast flame 1,5
    - lift 11,6
    - walk 10,6
    - drop 9,6
    - lift 3,8
    - walk 4,6
    - drop 5,6
    - walk 3,9
    - push east 3
    - walk 7,10
    - push north
    - push north
    - cast flame 7,7
    - walk 7,10
    - wait 6
    - expect blocked 4,2
