# A bramble bars the way, and dry grass carries fire to it.
format: 1
name: First Spark
ground: |
  ..gggsss..
  .ggggsssg.
  gggg##s##g
  gggggddggg
  ggggggdggg
  .gddddggf.
  .gdddgfww.
  ..ggggww..
heights: |
  ..332111..
  .32221112.
  3221111111
  2111111111
  1111111111
  .11111111.
  .11111111.
  ..111111..
things: |
  ..T..E....
  .T......T.
  T.....x...
  ...,,,,...
  ...,......
  ..........
  ..f..b....
  ....@.....
legend:
  f: campfire
  b: branch
  ",": dry-grass
  x: bramble
  T: tree
needs: [campfire, branch]
solution:
  - lift 5,6
  - walk 3,6
  - strike 2,6    # holds the branch out to the fire
  - drop 3,5
  - wait until calm
  - walk 5,0
