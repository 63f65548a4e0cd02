# A burning sheep melts the ice that it runs on, so get it over the pond first and light it there.
format: 1
name: Thin Ice
ground: |
  ...gggww.gsssg.
  .gggggwwggsssgg
  ggggggwwgg#s#gg
  ggggddwwddddgg.
  gggddd..gdddg..
  ggddgg...gdgg..
  .gdggg...gdggg.
  ..ggg....gddgg.
  .........sdg...
  ......gfggdg...
  .....gwwfddg...
  .....wwwfgg....
  ......ww.......
heights: |
  ...55444.43334.
  .55444444433344
  544444444433344
  43333333333334.
  4333333333333..
  4333333..1111..
  .33333...11111.
  ..333....11111.
  .........111...
  ......111111...
  .....1111111...
  .....111111....
  ......11.......
things: |
  ...P.O.....E.P.
  .P..M...P.....M
  O.P........|...
  ....s..........
  M..............
  ...............
  ..@............
  ...............
  .........z.....
  ...............
  ...............
  ...............
  ...............
legend:
  s: {thing: sheep, id: sheep, facing: east}
  z: {thing: brazier, sends: fire}
  "|": {thing: gate, opens: fire}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost]
needs: [sheep, flame, frost, brazier]
solution:
  - walk 2,3
  - cast frost sheep
  - cast frost 6,3
  - cast frost 7,3
  - walk 2,3
  - cast gust sheep
  - wait 1
  - cast gust sheep
  - walk 9,3
  - cast flame sheep
  - wait 1.2
  - cast flame sheep
  - cast frost 6,3
  - cast frost 7,3
  - cast flame sheep
  - wait until fire
  - walk 11,0
traps:
  light the sheep:
    - cast flame sheep
    - wait 8
    - expect blocked 11,0
  freeze the pond and light the sheep:
    - cast frost 6,3
    - cast frost 7,3
    - walk 2,3
    - cast flame sheep
    - wait 8
    - expect blocked 11,0
  light it across the pond when the ice has gone:
    - walk 2,3
    - cast frost sheep
    - cast frost 6,3
    - cast frost 7,3
    - walk 2,3
    - cast gust sheep
    - wait 1
    - cast gust sheep
    - wait 1
    - walk 11,3
    - cast flame sheep
    - wait 1.2
    - cast flame sheep
    - wait 12
    - cast flame sheep
    - wait 8
    - expect blocked 11,0
  jump down and light the brazier:
    - cast frost 6,3
    - cast frost 7,3
    - cast flame 9,8
    - expect blocked 11,0
