# The only place to cut the fuse is far from the relic, but a gap can be walked along it, and a brazier's flame blown across.
# Devices: two jobs, order, second prize
format: 1
name: Mind the Gap
ground: |
  .......gggg...
  .gg...gggggg..
  ggg...ggggggg.
  ggg.s..ggggg..
  gg#ss..gsg....
  gdsssssssssss.
  gd#gggggggggg.
  sddddddddddddg
  sgggffgggggddg
  ..gfwwfggggddg
  ....ww...gddg.
heights: |
  .......4433...
  .33...443333..
  332...3333332.
  222.1..33322..
  22121..222....
  2111111111111.
  1111111111111.
  11111111111111
  11111111111111
  ..111111111111
  ....11...1111.
things: |
  .......P.O....
  .P....M...P...
  O...........M.
  ....*.........
  ...B....r.....
  ..|GGGGGG+GGG.
  ...==========.
  ..............
  E...........f.
  ..............
  ..........@...
legend:
  f: campfire
  G: gas
  r: relic
  "*": wisp
  B: {thing: brazier, sends: lit}
  +: [{thing: brazier, sends: lit}, gas]
  "|": {thing: gate, opens: lit, facing: east}
  "=": fence
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [gust, gas, brazier, campfire, detonate]
solution:
  - walk 4,7
  - cast gust 4,5    # on to the pier
  - wait 1
  - walk 8,7
  - cast gust 6,6    # the clouds slide west, so the gap moves east
  - wait 1
  - walk 10,7
  - cast gust 8,6
  - wait 1
  - walk 12,9
  - cast gust 12,8
  - wait 2
  - walk 12,7
  - cast gust 9,5    # the brazier's flame crosses the gap
  - wait 2
  - lift 8,4
  - walk 0,8
wisp:
  - walk 4,7
  - cast gust 4,5    # on to the pier
  - wait 1
  - walk 8,7
  - cast gust 6,6    # the clouds slide west, so the gap moves east
  - wait 1
  - walk 10,7
  - cast gust 8,6
  - wait 1
  - walk 4,7
  - cast gust 4,5    # a second cloud joins the first to the fuse
  - wait 1
  - walk 12,9
  - cast gust 12,8
  - wait 2
  - walk 12,7
  - cast gust 9,5    # the brazier's flame crosses the gap
  - wait 2
  - walk 4,3
  - lift 8,4
  - walk 0,8
traps:
  cut the fuse at the pier and light it:
    - walk 4,7
    - cast gust 4,5    # on to the pier
    - wait 1
    - walk 12,9
    - cast gust 12,8
    - expect lost
  light it as it lies:
    - walk 12,9
    - cast gust 12,8
    - expect lost
  blow the cloud at the relic aside:
    - walk 8,7
    - cast gust 8,5
    - wait 1
    - walk 12,9
    - cast gust 12,8
    - expect lost
  leave the far half unlit:
    - walk 4,7
    - cast gust 4,5    # on to the pier
    - wait 1
    - walk 8,7
    - cast gust 6,6    # the clouds slide west, so the gap moves east
    - wait 1
    - walk 10,7
    - cast gust 8,6
    - wait 1
    - walk 12,9
    - cast gust 12,8
    - wait 2
    - expect blocked 8,5
