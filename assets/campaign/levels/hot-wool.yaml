# No flame crosses the stream, but a penned sheep runs to its own pond, past the grass.
format: 1
name: Hot Wool
ground: |
  ...gggggggggggs.
  ggggggggggffgsss
  gdddddggggffgsss
  gdddddddggggggds
  gdggggggggggggds
  gdggffffggggggdg
  ggggffffggggdddg
  ggggffwwfgdddgg.
  gdddfwwwfddggg..
  gddddffffggg....
  .gdggffwf.......
heights: |
  ...333333332222.
  3333333333222222
  3222222222222222
  2222222222222222
  2122222222222222
  1111111111111111
  1111111111111111
  1111111111111111
  1111111111111111
  1111111111111111
  .111111111111111
things: |
  ....O.P.M...=...
  O.PM........=.E.
  ............=...
  =.......,,,,+,,.
  =S============x=
  =s.=..........S.
  ====............
  ................
  ................
  .f..b...........
  ..b@............
legend:
  f: campfire
  b: branch
  s: {thing: sheep, id: sheep, facing: east}
  ",": dry-grass
  "=": fence
  +: [dry-grass, fence]
  x: bramble
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
needs: [campfire, branch, burning, sheep, stairs, dry-grass]
solution:
  - lift 4,9
  - walk 1,8
  - strike 1,9
  - strike sheep
  - wait 10
  - walk 14,1
traps:
  wade across with the branch:
    - lift 4,9
    - walk 2,9
    - strike 1,9
    - strike 14,4
    - wait until calm
    - expect blocked 14,1
