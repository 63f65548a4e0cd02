# One blast in the puddle would light all three, but gas that lies on water only steams, so keep the charge dry or dry it again.
# Devices: yard, decoy, undoing, second prize
format: 1
name: Three Candles
ground: |
  ............
  ..gg..ss....
  ..ggg.ww....
  ...gg.sggg..
  ssssggsgggg.
  ...gggfsggds
  ..ddddffsggs
  ..ggggfsggg.
  ...gggggggg.
  ....gggdgg..
  .....ggdg...
heights: |
  ............
  ..43..11....
  ..332.11....
  ...22.1111..
  11111111111.
  ...111111111
  ..1111111111
  ..111111111.
  ...11111111.
  ....111111..
  .....1111...
things: |
  ............
  ..PO........
  ..M.P.......
  .......G....
  *.W.........
  .....k.B.,.H
  ....f...B,..
  .....,.B....
  .....,,,..p.
  ............
  ........@...
legend:
  f: campfire
  p: {thing: pot, id: pot, seconds: {poisoned: 45}}
  k: {thing: block, id: block}
  G: {thing: gas, id: cloud}
  B: {thing: brazier, sends: lit}
  W: {thing: cracked-wall, facing: east}
  "*": wisp
  H: hearth
  ",": dry-grass
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: {gust: 4}
needs: [gas, detonate]
win: {signal: lit}
solution:
  - walk 4,5
  - push east
  - walk 6,4
  - push south
  - walk 5,6
  - push east    # into the middle
  - lift pot
  - walk 8,3
  - strike cloud
  - walk 8,5
  - drop block
  - walk 2,6
  - cast gust 4,6
  - wait until lit
  - wait 1
alternatives:
  a pot for the fuse:
    - lift pot
    - walk 8,3
    - strike cloud
    - walk 5,9
    - drop 4,8
    - walk 4,4
    - cast gust 4,6
    - wait 8
    - walk 7,9
    - cast gust 7,7    # one candle lights another
    - walk 6,5
    - cast gust 7,5
    - wait until lit
    - wait 1
  dry the cloud at the fire:
    - walk 4,5
    - push east
    - walk 6,6
    - push north 3
    - walk 7,1
    - cast gust cloud
    - wait 1
    - walk 10,6
    - cast gust cloud
    - wait 10
    - walk 7,9
    - cast gust 7,7
    - walk 6,5
    - cast gust 7,5
    - wait until lit
    - wait 1
wisp:
  - walk 4,5
  - push east
  - walk 6,6
  - push north 3
  - lift pot
  - walk 8,3
  - strike cloud
  - walk 4,4
  - drop 3,5    # where the cloud's blast will reach it
  - walk 7,1
  - cast gust cloud
  - wait 1
  - walk 10,6
  - cast gust cloud
  - wait 10
  - walk 7,9
  - cast gust 7,7
  - walk 0,4
  - walk 6,5
  - cast gust 7,5
  - wait until lit
  - wait 1
traps:
  cloud into the middle and flame after it:
    - walk 4,5
    - push east
    - walk 6,6
    - push north 3
    - walk 7,1
    - cast gust cloud
    - wait 2
    - walk 2,6
    - cast gust 4,6
    - wait 3
    - cast gust 4,6
    - wait 5
    - expect blocked 0,4
  stand the pot in the puddle:
    - lift pot
    - walk 8,3
    - strike cloud
    - walk 8,5
    - drop 7,6
    - walk 2,6
    - cast gust 4,6
    - wait 5
    - expect blocked 0,4
