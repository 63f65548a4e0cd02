# Lit at its end the jetty drowns the first candle before the last has caught, so make the fire jump the channel or start it in the middle.
# Devices: yard, decoy, missing part, order, second prize
format: 1
name: Three Candles
ground: |
  ..gggggg.....
  .ggggggggsgg.
  ggwwwwwwwwwwg
  ggwwwwwwwwwwg
  ggwwwwwwwwwwg
  .gwwwwwwwgggg
  .gwwggdwwwgg.
  ..gggddddggg.
  ...gggdgdggg.
  ....ggddddgg.
  ......ggdgg..
  ......ggdg...
heights: |
  ..333222.....
  .32211111111.
  3211111111111
  2211111111111
  2111111111111
  .111111111111
  .11111111111.
  ..1111111111.
  ...111111111.
  ....11111111.
  ......11111..
  ......1111...
things: |
  ..P.O.P......
  .M.......H...
  P............
  O..=B=====B..
  ...=.........
  ...=====B,,..
  ....,.....,..
  ....,G...,,..
  .............
  ........f..p.
  .......k.....
  .........@...
legend:
  f: campfire
  p: {thing: pot, id: pot, seconds: {poisoned: 45}}
  k: {thing: block, id: block}
  G: [wisp, {thing: gas, id: cloud}]
  "=": bridge
  B: [bridge, {thing: brazier, sends: lit}]
  H: hearth
  ",": dry-grass
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: {gust: 2}
needs: [gust, gas, pot, bridge, detonate]
win: {signal: lit}
solution:
  - lift pot
  - walk 6,7
  - strike cloud
  - walk 7,7
  - drop 8,7    # in place of the cloud, which saves a gust
  - walk 8,10
  - cast gust 8,9
  - walk 7,7
  - wait 1
  - cast gust 7,5    # over the channel
  - wait until lit
  - wait 1
alternatives:
  a bomb in the channel:
    - walk 8,10
    - push west
    - walk 6,11
    - push north 6
    - lift pot
    - walk 6,7
    - strike cloud
    - walk 6,5
    - drop block
    - walk 4,7
    - cast gust cloud
    - walk 8,10
    - cast gust 8,9
    - wait until lit
    - wait 1
  start in the middle:
    - walk 5,6
    - cast gust cloud
    - wait 1
    - lift pot
    - walk 6,9
    - strike cloud
    - walk 6,8
    - drop 5,8
    - walk 10,9
    - cast gust 8,9
    - wait until lit
    - wait 1
wisp:
  - walk 5,6
  - cast gust cloud
  - wait 1
  - walk 5,7
  - lift pot
  - walk 6,9
  - strike cloud
  - walk 6,8
  - drop 5,8
  - walk 10,9
  - cast gust 8,9
  - wait until lit
  - wait 1
traps:
  cloud to the fuse and flame after it:
    - walk 4,7
    - cast gust cloud
    - walk 8,10
    - cast gust 8,9
    - wait 16
    - expect blocked 6,3
  float the pot in the channel:
    - lift pot
    - walk 6,7
    - strike cloud
    - walk 6,5
    - drop 6,4
    - walk 4,7
    - cast gust cloud
    - walk 8,10
    - cast gust 8,9
    - wait 16
    - expect blocked 6,3
  hurry the fire round the bend:
    - lift pot
    - walk 6,7
    - strike cloud
    - walk 5,5
    - drop 4,5
    - walk 4,7
    - cast gust cloud
    - walk 8,10
    - cast gust 8,9
    - wait 16
    - expect blocked 6,3
