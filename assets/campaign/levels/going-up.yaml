# One firebolt sets the bloater off, but the wall is a storey too high, so send the bloater up in the lift first.
format: 1
name: Going Up
ground: |
  ....ggsssgg.....
  ..ggggsssggg....
  .ggg###s##gggg..
  gggsss.sssssss..
  ggdsss.ssssssgg.
  ggddddsssssssgg.
  g#s##..ggssggff.
  ggdgg....gggfww.
  ggddg.......ww..
  .gddg...........
  ..gg....gg......
  .......gssg.....
  ........gg......
heights: |
  ....4433344.....
  ..4443333344....
  .4433333333333..
  433222.1111112..
  322222.11111111.
  322222211111111.
  32222..11111111.
  32222....111111.
  22222.......11..
  .2222...........
  ..22....11......
  .......1111.....
  ........11......
things: |
  ....P..E.M......
  ..O.......PO....
  .P.....W.....P..
  M......L.....c..
  P..........B....
  ................
  O.|.............
  ................
  ................
  ..@.............
  ................
  .........b......
  ................
legend:
  b: {thing: brazier, sends: beacon}
  c: {thing: brazier, sends: winch}
  B: {thing: bloater, id: bloater, route: ["8,3", "11,3"]}
  L: {thing: lift, opens: winch, to: 3}
  W: cracked-wall
  "|": {thing: gate, opens: beacon}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost, whirlwind, firebolt]
needs: [firebolt, bloater, lift, detonate]
solution:
  - cast firebolt 9,11
  - walk 5,3
  - wait until bloater at 7,3
  - wait 1
  - cast firebolt 13,3
  - wait 2
  - cast firebolt bloater
  - wait 2
  - walk 11,4
  - cast frost 13,3
  - wait 3
  - walk 7,3
  - cast firebolt 13,3
  - wait 2
  - cast firebolt 13,3
  - wait until winch
  - wait 2
  - walk 7,0
traps:
  shoot it at the foot of the wall:
    - cast firebolt 9,11
    - walk 5,3
    - wait until bloater at 7,3
    - cast firebolt bloater
    - wait 2
    - walk 7,3
    - cast firebolt 13,3
    - wait 3
    - expect blocked 7,0
