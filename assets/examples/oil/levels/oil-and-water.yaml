# The fountain keeps the bramble too wet to burn, until oil drives the water off.
format: 1
name: Oil and Water
ground: |
  ..gggsss..
  .ggggsssg.
  gggg##ssgg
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
  T.....xF==
  ...,,,,...
  ...,......
  ......a...
  ..f..b....
  ....@.....
legend:
  f: campfire
  b: branch
  ",": dry-grass
  x: bramble
  T: tree
  F: fountain
  a: amphora
  "=": fence
needs: [shed, amphora, campfire]
solution:
  - lift 6,5
  - drop 7,3
  - strike 7,3
  - wait 1
  - lift 5,6
  - walk 3,6
  - strike 2,6    # holds the branch out to the fire
  - drop 3,5
  - wait until calm
  - walk 5,0
traps:
  fire with no oil:
    - lift 5,6
    - walk 3,6
    - strike 2,6
    - drop 3,5
    - wait 15
    - expect blocked 5,0
