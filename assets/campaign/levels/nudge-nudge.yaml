# The cloud lies ready behind the boulder, but only gas can reach the second charge before the fuse burns, so a pot must take its place.
# Devices: two jobs, order, decoy
format: 1
name: Nudge Nudge
ground: |
  .gggg....sss...
  ggg#g....sss...
  gggs.....#s#...
  gggs.....gdggg.
  gggs.....gddggg
  gg#ssssssdddggg
  .ggsgggggdgddgg
  ..........gddg.
  .........ggdgww
  ..........gdgww
heights: |
  .4443....111...
  44323....111...
  4332.....111...
  3332.....11111.
  3332.....111111
  332222222111111
  .22111111111111
  ..........1111.
  .........111111
  ..........11111
things: |
  .P.O......E....
  M..............
  P.._......|....
  ...............
  .O.............
  ........oG..f..
  ....,,,,x......
  ...............
  ............p..
  ..........@....
legend:
  f: campfire
  G: {thing: gas, id: cloud}
  p: {thing: pot, id: pot, seconds: {poisoned: 45}}
  o: {thing: boulder, id: boulder}
  _: {thing: plate, sends: weight}
  "|": {thing: gate, opens: weight}
  ",": dry-grass
  x: bramble
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [gust, gas, pot, boulder, dry-grass, plate, campfire, detonate]
solution:
  - walk 9,3
  - cast gust cloud    # out from behind the boulder
  - wait 1
  - lift pot
  - walk 10,6
  - strike 9,6    # holds the pot out in the gas
  - walk 10,5
  - drop 9,5
  - walk 10,6
  - cast gust cloud
  - wait 1
  - walk 9,6
  - cast gust cloud
  - wait 1
  - walk 13,5
  - cast gust 12,5
  - wait until weight
  - walk 10,0
traps:
  cloud first and pot second:
    - lift pot
    - walk 10,5
    - strike cloud
    - walk 10,6
    - drop 11,7
    - walk 13,5
    - cast gust 12,5
    - wait 5
    - lift pot
    - walk 4,6
    - drop 3,6
    - wait until calm
    - expect blocked 10,0
  light the cloud as it lies:
    - walk 13,5
    - cast gust 12,5
    - wait until calm
    - expect blocked 10,0
  pot first and bring the cloud afterwards:
    - walk 9,3
    - cast gust cloud    # out from behind the boulder
    - wait 1
    - lift pot
    - walk 10,6
    - strike 9,6
    - walk 10,5
    - drop 9,5
    - walk 13,5
    - cast gust 12,5
    - expect gone cloud
    - wait until calm
    - expect blocked 10,0
  send the cloud off before dipping the pot:
    - walk 9,3
    - cast gust cloud    # out from behind the boulder
    - wait 1
    - walk 10,6
    - cast gust cloud
    - wait 1
    - walk 9,6
    - cast gust cloud
    - wait 1
    - walk 13,6
    - cast gust 12,5
    - wait until calm
    - expect blocked 10,0
