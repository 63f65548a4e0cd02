# Wind rolls gas, turns vanes and carries flame, so a cloud blown to the wall can be set off from afar.
# Devices: two jobs, order
format: 1
name: Marsh Breath
ground: |
  .gggsss.......
  gggsss........
  gg..s.....gg..
  ...ggg...gggg.
  ...gggsssddgg.
  ....g...ggdggg
  ....s...ggdggg
  ....s..gggdggf
  ..gggggggddggf
  .ffgggggddgggw
  .wfgggdddggggf
  ..wggg.d....ff
  ......gdg.....
heights: |
  .333222.......
  333222........
  32..1.....22..
  ...111...1122.
  ...1111111111.
  ....1...111111
  ....1...111111
  ....1..1111111
  ..111111111111
  .1111111111111
  .1111111111111
  ..1111.1....11
  ......111.....
things: |
  .P.M.E........
  O.P...........
  M...S.....PO..
  ............M.
  .......W|..G..
  ........,.GkG.
  ........v..G..
  .......c......
  ..====..f.....
  .......p......
  ..............
  .......G......
  ......@.......
legend:
  f: campfire
  k: {thing: spore-cap, every: 7}
  G: gas
  p: pot
  c: crate
  ",": dry-grass
  v: {thing: vane, id: vane, sends: wind, hold: 7}
  "|": {thing: gate, opens: wind, facing: east}
  W: cracked-wall
  "=": fence
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [gust, gas, vane, campfire, detonate]
solution:
  - walk 7,12
  - cast gust 7,11    # the cloud rolls up to the fire, and goes off
  - wait 2
  - walk 13,5
  - cast gust 11,5
  - wait 1
  - walk 8,10
  - cast gust 8,8    # the wind carries the flame
  - wait 6
  - walk 9,5
  - cast gust vane
  - walk 5,0
traps:
  only turn the vane:
    - walk 7,12
    - cast gust 7,11
    - wait 2
    - walk 8,10
    - cast gust 8,8
    - wait 5
    - expect blocked 5,0
