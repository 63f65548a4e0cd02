# A branch goes out in the ford and burns out on the way round, but dry grass is a fuse.
format: 1
name: The Long Fuse
ground: |
  ...ggssss...
  ..gggssssgg.
  .ggggssssggg
  ggg###ss###g
  ggggggddgggg
  gggggggddggg
  gggggggddgg.
  ggggfffffff.
  gggfffwwffww
  ggggffwwfff.
  gggggggddgg.
  .gggggdddgg.
  ...ggdddg...
heights: |
  ...332222...
  ..332222222.
  .33222112222
  332111111112
  221111111111
  221111111111
  211111111111
  211111111111
  111111111111
  111111111111
  111111111111
  .11111111111
  ...111111...
things: |
  ...PM.......
  ..O...E...O.
  .P....SS...P
  .M....xx....
  .....,,,....
  P..,,,......
  ..,,,.......
  ..,,........
  .,,.........
  .,,.........
  ..,,........
  .......f.b..
  ....@...b...
legend:
  f: campfire
  b: branch
  ",": dry-grass
  x: bramble
  S: stairs
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
needs: [burning]
solution:
  - lift 9,11
  - walk 6,11
  - strike 7,11    # holds the branch out to the fire
  - drop 4,10
  - walk 6,11
  - wait 10
  - walk 6,1
alternatives:
  carry the flame along the grass:
    - lift 9,11
    - walk 6,11
    - strike 7,11
    - walk 3,8
    - wait 12
    - walk 6,1
traps:
  straight through the ford:
    - lift 9,11
    - walk 8,11
    - strike 7,11
    - walk 8,8
    - strike 6,3
    - wait until calm
    - expect blocked 6,1
