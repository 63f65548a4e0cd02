# One blast in the nook lights two braziers, but the campfire is in line with neither it nor the island, and there is only one branch.
# Devices: yard, missing part, two jobs, second prize
format: 1
name: Three Candles
ground: |
  ....gggg.....
  ..gggggggg...
  .gggggsgggg..
  ..gggggggssg.
  ...gggggssssg
  ....gsdddddgg
  .ss.sddgggdgg
  gg..ggggggdg.
  ggg.gddddddgg
  ....ggdgggggg
  ....ggddgwwg.
  .....gdggww..
heights: |
  ....4433.....
  ..44333333...
  .3332222222..
  ..2222222111.
  ...2222211111
  ....221111111
  .11.111111111
  11..11111111.
  111.111111111
  ....111111111
  ....11111111.
  .....111111..
things: |
  ....P.O......
  ..M.....P....
  .O....B......
  ......,...H..
  ......,.p...*
  .....B...G...
  .B......c...v
  .,..======...
  .,,..........
  .....f.k..@..
  ......b......
  .............
legend:
  f: campfire
  b: {thing: branch, id: branch}
  p: {thing: pot, id: pot}
  c: crate
  k: {thing: crate, id: crate}
  "=": fence
  G: {thing: gas, id: cloud}
  B: {thing: brazier, sends: lit}
  v: {thing: vane, id: vane, sends: wind, hold: 7}
  "*": {thing: wisp, opens: wind}
  H: hearth
  ",": dry-grass
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: {gust: 2}
needs: []
win: {signal: lit}
solution:
  - lift pot
  - walk 8,5
  - strike cloud
  - walk 6,6
  - drop 5,6    # in line with the campfire
  - walk 10,5
  - cast gust cloud    # into the nook
  - wait 1
  - walk 5,10
  - cast gust 5,9
  - wait 2
  - lift branch
  - walk 4,9
  - strike 5,9
  - throw 2,8
  - wait until lit
  - wait 1
alternatives:
  a burning crate for a second fire:
    - walk 10,5
    - cast gust cloud    # into the nook
    - wait 1
    - lift branch
    - walk 5,8
    - strike 5,9
    - throw 6,6
    - wait 2
    - walk 7,10
    - push north
    - walk 8,8
    - push west 2
    - wait 1
    - cast gust crate    # its flame crosses to the grass
    - wait until lit
    - wait 1
  one blast for all three:
    - walk 9,6
    - push west 4
    - lift pot
    - walk 8,5
    - strike cloud
    - walk 6,6
    - drop 5,6    # in line with the campfire
    - walk 10,5
    - cast gust cloud    # into the nook
    - wait 1
    - walk 5,10
    - cast gust 5,9
    - wait 2
    - wait until lit
    - wait 1
wisp:
  - walk 7,10
  - push north
  - walk 8,8
  - push west 2
  - wait 1
  - cast gust crate
  - walk 11,6
  - cast gust vane
  - walk 12,4
  - lift pot
  - walk 8,5
  - strike cloud
  - drop 6,5
  - lift branch
  - walk 6,9
  - strike 5,9
  - throw 6,6
  - wait until lit
  - wait 1
traps:
  branch for the cloud and wind for the island:
    - walk 10,5
    - cast gust cloud    # into the nook
    - wait 1
    - lift branch
    - walk 5,8
    - strike 5,9
    - throw 6,6
    - wait 2
    - walk 6,9
    - cast gust 5,9
    - wait until calm
    - expect blocked 2,8
  branch for the island and wind for the cloud:
    - walk 10,5
    - cast gust cloud    # into the nook
    - wait 1
    - lift branch
    - walk 4,9
    - strike 5,9
    - throw 2,8
    - walk 5,10
    - cast gust 5,9
    - wait 2
    - wait until calm
    - expect blocked 6,3
