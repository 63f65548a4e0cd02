# Two gusts must do three jobs, so one strips the bloater as it sends the cloud, and since that takes all the poison, the pot is dipped first.
# Devices: two jobs, order, second prize
format: 1
name: Last Breath
ground: |
  ..ggg....ggg....
  .ggss...ggggg...
  ..gss....ggggg.s
  ....s..sssssss.s
  ....s..s.sssgg.s
  ....s..ssgggdggd
  ...gsg.gsggddddd
  ..ssssssssddddgg
  s..sss.ggggggdgg
  ...gg..ggggggdg.
  .........ggdddww
  ..........gddgww
heights: |
  ..333....554....
  .3211...44444...
  ..211....44444.1
  ....1..2222222.1
  ....1..1.22222.1
  ....1..111211111
  ...111.111111111
  ..11111111111111
  1..111.111111111
  ...11..11111111.
  .........1111111
  ..........111111
things: |
  ..P.O....P.M....
  .M..E...O.......
  ...*...........L
  ..........W,,,..
  .......S..W..,.1
  ....|....=..S...
  .........=......
  ..v...W..=G.....
  B........=....p.
  .......===.z....
  ................
  ...........@....
legend:
  z: {thing: bloater, id: bloater, facing: west, sends: felled}
  "1": {thing: gate, opens: felled, facing: south}
  L: {thing: lantern, id: lantern}
  p: {thing: pot, id: pot, seconds: {poisoned: 45}}
  G: {thing: gas, id: cloud}
  W: {thing: cracked-wall, facing: east}
  v: {thing: vane, id: vane, sends: wind, hold: 7}
  "|": {thing: gate, opens: wind, facing: south}
  B: {thing: brazier, sends: lit}
  "*": {thing: wisp, opens: lit}
  S: {thing: stairs, facing: north}
  ",": dry-grass
  "=": fence
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: {gust: 2}
needs: [gust, bloater, strip, detonate, pot, gas, lantern, vane]
solution:
  - lift pot
  - walk 11,7
  - strike cloud    # holds the pot out in the gas
  - walk 11,5
  - drop 11,4
  - walk 13,8
  - cast gust 10,8    # strips the bloater and sends the cloud
  - strike bloater
  - lift lantern
  - walk 13,5
  - strike 13,4    # lights the grass
  - wait 6
  - walk 7,5
  - throw 7,7
  - wait 2
  - lift lantern
  - walk 4,7
  - cast gust vane
  - walk 4,1
wisp:
  - lift pot
  - walk 11,7
  - strike cloud    # holds the pot out in the gas
  - walk 11,5
  - drop 11,4
  - walk 13,8
  - cast gust 10,8    # strips the bloater and sends the cloud
  - strike bloater
  - lift lantern
  - walk 13,5
  - strike 13,4    # lights the grass
  - wait 6
  - walk 7,5
  - throw 7,7
  - wait 2
  - lift lantern
  - walk 4,8
  - drop 3,8
  - walk 5,8
  - cast gust 2,8    # turns the vane and carries the flame
  - lift lantern
  - walk 3,2
  - walk 4,1
traps:
  a gust for the bloater and a gust for the cloud:
    - walk 13,10
    - cast gust 11,10
    - strike bloater
    - lift pot
    - walk 11,7
    - strike cloud    # holds the pot out in the gas
    - walk 11,5
    - drop 11,4
    - lift lantern
    - walk 13,5
    - strike 13,4    # lights the grass
    - wait 6
    - walk 12,7
    - cast gust cloud
    - walk 7,5
    - throw 7,7
    - wait 2
    - lift lantern
    - expect blocked 4,1
  one gust for both and then the pot:
    - walk 13,8
    - cast gust 10,8    # strips the bloater and sends the cloud
    - strike bloater
    - lift pot
    - walk 11,5
    - drop 11,4
    - lift lantern
    - walk 13,5
    - strike 13,4    # lights the grass
    - wait 6
    - expect blocked 7,5
  strike the bloater in its cloak:
    - walk 12,9
    - strike bloater
    - expect blocked 15,3
