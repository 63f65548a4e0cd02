# Wind rolls gas and carries flame, and where the flame falls short, a pot that the gas has filled makes up the distance.
# Devices: missing part, order
format: 1
name: Marsh Breath
ground: |
  .gggsss.......
  gggsss........
  gg..s....gg...
  ...ggg....g...
  ...gggsssddgg.
  ........sgdggg
  ........sgdggg
  .......gsgdggf
  ..gggggggddggf
  .ffgggggddgggw
  .wfgggdddggggf
  ..wggg.d....ff
  ......gdg.....
heights: |
  .333222.......
  333222........
  32..1....22...
  ...111....1...
  ...1111111111.
  ........111111
  ........111111
  .......1111111
  ..111111111111
  .1111111111111
  .1111111111111
  ..1111.1....11
  ......111.....
things: |
  .P.M.E........
  O.P...........
  M...S....PO...
  ..........k...
  ......W.pqg...
  ..............
  ..............
  ..............
  ........f.....
  ..............
  ..............
  .......G......
  ......@.......
legend:
  f: campfire
  k: [{thing: spore-cap, every: 7}, gas]
  G: gas
  g: {thing: gas, id: cloud}
  p: {thing: pot, seconds: {poisoned: 45}}
  q: {thing: pot, id: pot, seconds: {poisoned: 45}}
  W: {thing: cracked-wall, facing: east}
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [gust, gas, campfire, detonate]
solution:
  - walk 7,12
  - cast gust 7,11    # the cloud rolls up to the fire, and goes off
  - wait 2
  - walk 12,4
  - cast gust cloud    # it fills the pots as they all go to the wall
  - wait 2
  - walk 9,5
  - lift pot
  - walk 9,5
  - drop 8,5
  - walk 8,10
  - cast gust 8,8    # the wind carries the flame
  - wait 3
  - walk 5,0
traps:
  blow the flame straight at the cloud:
    - walk 7,12
    - cast gust 7,11
    - wait 2
    - walk 12,4
    - cast gust cloud
    - wait 2
    - walk 8,10
    - cast gust 8,8
    - wait 3
    - expect blocked 5,0
