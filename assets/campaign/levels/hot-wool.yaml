# No flame crosses the stream, but a penned sheep runs to its own pond, past the grass.
format: 1
name: Hot Wool
ground: |
  ...ggggg......
  .gggggggffgss.
  gggggggggfgsss
  gdddddgggggsss
  gdgggggggggsss
  gdggffffgggdgg
  ggggffffggddgg
  ggggffwwfddggg
  gdddfwwwfddgg.
  gddddffffggg..
  .gdggffwf.....
  ..gg..........
heights: |
  ...33333......
  .333333222222.
  33222222222222
  22222222222222
  21222222222222
  11111111111111
  11111111111111
  11111111111111
  11111111111111
  11111111111111
  .1111111111111
  ..11..........
things: |
  ...O.P........
  .P..M.....=.E.
  M.......,.=...
  =.......,,+...
  =S========+x.p
  =s.=.......S..
  ====..........
  .............p
  ..............
  .f............
  ...@b.........
  ..b...........
legend:
  f: campfire
  b: branch
  s: {thing: sheep, id: sheep, facing: east}
  ",": dry-grass
  "=": fence
  +: [dry-grass, fence]
  x: bramble
  p: pot
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
needs: [burning, sheep, douse]
solution:
  - lift 4,10
  - walk 1,8
  - strike 1,9
  - strike sheep
  - drop 2,8
  - wait 9
  - walk 12,1
alternatives:
  over the fence:
    - lift 4,10
    - walk 1,8
    - strike 1,9
    - throw sheep
    - wait 10
    - walk 12,1
traps:
  wade across with the branch:
    - lift 4,10
    - walk 2,9
    - strike 1,9
    - strike 11,4
    - wait until calm
    - expect blocked 12,1
