# A gap in the gas should save the relic, but the gas blown out of it closes a ring, so blow a second gap behind.
format: 1
name: Mind the Gap
ground: |
  ....gggggg.sss..
  ..gggggggggssss.
  .gggggggggggssg.
  ggg#gggggggggsg.
  gdd#ggggggggggg.
  gddsgggsssgggg..
  .dg#gggggggggg..
  .dg#gggggggggg..
  .dddddddddddddg.
  ..ggffggggggddgg
  ...fwwfg..ggddg.
  ....ww.....gdg..
heights: |
  ....333333.222..
  ..3333222222222.
  .33222222222222.
  222111111111112.
  211111111111112.
  11111112221111..
  .1111111111111..
  .1111111111111..
  .11111111111111.
  ..11111111111111
  ...11111..11111.
  ....11.....111..
things: |
  ....P..O....E...
  ..PO.M...P......
  .M..............
  P....GGGGG..GS..
  ....G.......G...
  ...WG...r...G...
  ....GGGGGGGG.G..
  ....==========..
  ................
  .............f..
  ................
  ...........@....
legend:
  f: campfire
  G: gas
  r: relic
  W: cracked-wall
  "=": fence
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [gust, gas, detonate]
solution:
  - walk 11,8
  - cast gust 11,6
  - walk 10,8
  - cast gust 10,6    # cuts the short way, and closes the long one
  - walk 5,8
  - cast gust 5,6
  - walk 13,10
  - cast gust 13,9
  - wait 2
  - walk 6,6
  - cast gust 8,6
  - wait 1
  - lift 8,5
  - walk 12,0
alternatives:
  slide the cloud out from under the relic:
    - walk 11,8
    - cast gust 11,6
    - walk 10,8
    - cast gust 10,6
    - wait 1
    - walk 6,8
    - cast gust 9,6
    - wait 1
    - walk 13,10
    - cast gust 13,9
    - wait 2
    - lift 8,5
    - walk 12,0
traps:
  light it as it lies:
    - walk 13,10
    - cast gust 13,9
    - expect lost
  one gap:
    - walk 11,8
    - cast gust 11,6
    - walk 10,8
    - cast gust 10,6
    - walk 13,10
    - cast gust 13,9
    - expect lost
