# One of everything that the sandbox has no room for, and every skill to try on it.
format: 1
name: Storm Sandbox
theme: storm
ground: |
  ..gggggggggg..
  .gggsssssssgg.
  gggssssssssggg
  ggssssffwssggg
  ggssssffwssddg
  gggssssssssddg
  ggggddddddddgg
  gggdddgggggggg
  .ggddgggggg...
  ..gggg........
heights: |
  ..3322222233..
  .321111111122.
  32111111111122
  21111111111111
  21111111111111
  11111111111111
  11111111111111
  11111111111111
  .1111111111...
  ..1111........
things: |
  ..P.O....P.O..
  .O..t..X...P..
  P...+.....H...
  ..G+.M......W.
  ..........t...
  ==j..r..u...==
  R=.....@...=b=
  ==---......===
  .-.a-....l....
  ..---.........
legend:
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  G: generator
  +: cable
  t: {thing: terminal, sends: power}
  M: metal-crate
  j: jar
  r: rod
  u: water-pot
  l: lantern
  a: lamb
  X: blight
  H: hearth
  W: {thing: wisp, opens: power}
  b: {thing: beetle, facing: south}
  R: {thing: blighted-ram, facing: west, sends: cured}
  "=": fence
  "-": wooden-fence
skills: [gust, flame, frost, spark, whirlwind, firebolt]
win: {signal: cured}
solution:
  - walk 2,6
  - cast frost 0,6
  - strike 0,6
  - wait 2
wisp:
  - lift 5,5
  - drop 4,3
  - lift 2,5
  - walk 5,6
  - walk 9,6
  - drop 9,4
  - walk 12,3
  - walk 9,6
  - walk 2,6
  - cast frost 0,6
  - strike 0,6
  - wait 2
