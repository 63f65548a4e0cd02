# One cloud cannot fell three walls, so spend it on the brazier: a cap beside a fire goes off again and again.
# Devices: sequel, decoy, two jobs
format: 1
name: Knock Three Times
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
  ...GGG......M.
  ...GkGWWX.....
  ....G......g..
  ....B.........
  ....G.........
  ..====..f.....
  ..............
  ..............
  ..............
  .......@......
legend:
  f: campfire
  B: brazier
  k: {thing: spore-cap, reach: 3, every: 7}
  G: gas
  g: {thing: gas, id: cloud}
  W: cracked-wall
  X: {thing: cracked-wall, sends: through}
  "=": fence
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [gust, gas, spore-cap, detonate]
solution:
  - walk 11,4
  - cast gust cloud
  - wait 1
  - walk 11,7
  - cast gust cloud
  - wait 1
  - walk 12,10
  - cast gust cloud
  - wait 1
  - walk 9,10
  - cast gust cloud
  - wait 1
  - walk 5,11
  - cast gust cloud
  - walk 10,8
  - cast gust 8,8
  - walk 10,4
  - wait until through
  - walk 5,0
traps:
  blow up the cloud at the wall:
    - walk 13,5
    - cast gust cloud
    - walk 8,10
    - cast gust 8,8
    - wait 3
    - expect blocked 5,4
  blow it along the path:
    - walk 11,4
    - cast gust cloud
    - wait 1
    - walk 12,8
    - cast gust cloud
    - expect gone cloud
    - expect blocked 5,4
