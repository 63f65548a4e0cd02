# The fuse passes both your bridges and one spare branch saves only one, so save the far one and let the near one burn behind you.
# Devices: order, missing part, second prize
format: 1
name: Cutting Corners
ground: |
  ...gg.sssss....
  ..ggg.#s.gs....
  .gggg..........
  gggg...........
  ggggggggddgg...
  ggggdddgggggggs
  ggwwwwwwgddgggg
  ggwwwwwwwwwww..
  gggwwwwwwwwww..
  ggggffffgggdgg.
  gdddffffddddgg.
  gdddffffgdggg..
  .gddgfff.gg....
heights: |
  ...33.11111....
  ..333.11.11....
  .3322..........
  3222...........
  211111111111...
  211111111111111
  211111111111111
  2111111111111..
  1111111111111..
  11111111111111.
  11111111111111.
  1111111111111..
  .1111111.11....
things: |
  ...PO....E.....
  ..M....G.......
  .P.....H.......
  O......H.......
  .,,,,,,,.......
  .,.....,,,,,..B
  P,.........,,,,
  .,.........H...
  =+=........H...
  .,,,...........
  .........b.....
  b.f.........*..
  ....@..........
legend:
  f: campfire
  b: branch
  B: {thing: brazier, sends: beacon}
  G: {thing: gate, opens: beacon, facing: south}
  "*": {thing: wisp, opens: beacon}
  H: bridge
  ",": dry-grass
  "=": fence
  +: [dry-grass, fence]
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
needs: [campfire, branch, dry-grass, struck, brazier, bridge]
solution:
  - lift 9,10
  - walk 5,5
  - drop 6,5
  - walk 8,4
  - strike 7,4
  - lift 0,11
  - walk 3,11
  - strike 2,11
  - throw 3,9
  - walk 9,4
  - wait until beacon
  - wait 2
  - walk 9,0
wisp:
  - lift 9,10
  - walk 5,5
  - drop 6,5
  - walk 8,4
  - strike 7,4
  - walk 10,6
  - strike 11,6
  - lift 0,11
  - walk 3,10
  - strike 2,11
  - strike 3,9
  - walk 4,10    # the ford puts the branch out
  - walk 8,10
  - walk 11,6
  - drop 12,5
  - wait until beacon
  - wait 4
  - walk 12,11
  - walk 9,0
traps:
  save the first bridge:
    - lift 9,10
    - walk 12,6
    - drop 12,5
    - walk 10,6
    - strike 11,6
    - lift 0,11
    - walk 3,11
    - strike 2,11
    - throw 3,9
    - wait until beacon
    - wait until calm
    - expect gone 7,3
    - expect blocked 9,0
  light the fuse as it lies:
    - lift 0,11
    - walk 3,11
    - strike 2,11
    - throw 3,9
    - walk 9,4
    - wait until beacon
    - wait until calm
    - expect gone 7,3
    - expect blocked 9,0
  save the far bridge and stay to watch:
    - lift 9,10
    - walk 5,5
    - drop 6,5
    - walk 8,4
    - strike 7,4
    - lift 0,11
    - walk 3,11
    - strike 2,11
    - throw 3,9
    - wait until beacon
    - wait until calm
    - expect blocked 9,0
  cut both and splice one:
    - lift 9,10
    - walk 5,5
    - drop 6,5
    - walk 8,4
    - strike 7,4
    - walk 10,6
    - strike 11,6
    - lift 0,11
    - walk 3,11
    - strike 2,11
    - throw 3,9
    - wait until calm
    - expect blocked 9,0
