# The fence across the path is stone and iron, but the wooden one that it meets burns, and carries fire to the bramble.
format: 1
name: Good Fences
ground: |
  ..ggggsss..
  .gggggsssg.
  gggggg#s##g
  gggggggdggg
  gggggggdggg
  gggggggdggg
  .gdddddddf.
  .gddgggfww.
  ..gggggww..
heights: |
  ..3322111..
  .322221112.
  32211111111
  21111111111
  11111111111
  11111111111
  .111111111.
  .111111111.
  ..1111111..
things: |
  ..T....E...
  .T.......T.
  T......x...
  ...+++++...
  ...+.......
  ===+=======
  ...........
  ..f..b.....
  ....@......
legend:
  f: campfire
  b: branch
  "=": fence
  +: wooden-fence
  x: bramble
  T: tree
needs: [campfire, branch]
solution:
  - lift 5,7
  - walk 3,7
  - strike 2,7
  - drop 3,6
  - wait until calm
  - walk 7,0
traps:
  burn the fence across the path:
    - lift 5,7
    - walk 3,7
    - strike 2,7
    - walk 6,6
    - strike 6,5
    - drop 7,6
    - wait until calm
    - expect blocked 7,0
