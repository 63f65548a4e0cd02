# Metal in the first gap starts a rain that nothing can stop, so use it only to wet the stone, a link that frost can cut.
# Devices: two jobs, order, undoing, decoy
format: 1
name: Eye of the Storm
ground: |
  ..gggggggggg...
  .gggssgggggggg.
  gggggggsgsgsggg
  ssssddddddddddd
  ss.sssssssssgss
  ....ssdsssssssd
  .....w.w.gsdddd
  ....wwww.gsgggd
  .....ww..dsdddg
  ........gdgggg.
  ........gdggg..
heights: |
  ..3333333333...
  .3333322222222.
  222222222222222
  111111111111111
  11.111111111111
  ....11111111111
  .....1.1.111111
  ....1111.111111
  .....11..111111
  ........111111.
  ........11111..
things: |
  ..P.O..P.M.P...
  .M..cj......O..
  P......1.1.2..P
  E..!...........
  ...=========.=|
  ....bw.+%.*===.
  ............m..
  ..........+....
  ..........a....
  .........B...@.
  ............l..
legend:
  "*": generator
  "%": [cable, fence]
  "+": cable
  "=": fence
  a: {thing: terminal, sends: rain, hold: 0}
  b: {thing: terminal, sends: near}
  c: {thing: terminal, sends: far}
  "1": {thing: launcher, facing: south, fires: water-pot, reach: 2, every: 1, opens: rain}
  "2": {thing: launcher, facing: south, fires: water-pot, reach: 4, every: 1, opens: rain}
  "|": {thing: gate, opens: rain, facing: south}
  "!": {thing: gate, opens: {all: [near, far]}, facing: east}
  w: {thing: watcher, id: watcher, facing: north}
  j: {thing: jar, id: jar}
  m: {thing: metal-crate, id: crate}
  B: {thing: block, id: stone}
  l: {thing: lantern, id: lantern}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [{frost: 1}, {spark: 1}]
needs: [launcher, block, metal-crate, frost, watcher, spark, generator]
solution:
  - walk 8,9
  - push east 2
  - walk 11,10
  - push north 2
  - walk 13,6
  - push west 2    # the crate starts the rain
  - wait 2
  - push west
  - walk 9,8
  - wait 3
  - walk 9,7
  - push north
  - walk 11,8
  - push north
  - walk 12,6
  - push west    # the wet stone keeps it going
  - lift lantern
  - walk 12,4
  - cast frost stone
  - wait 3
  - walk 5,3
  - drop 4,3
  - wait until rain
  - walk 8,3
  - wait 7
  - walk 5,3
  - lift lantern
  - wait until near
  - cast spark jar
  - walk 0,3
traps:
  the crate in the first gap and the stone in the second:
    - walk 9,10
    - push north 4
    - walk 13,6
    - push west 2
    - wait 1
    - lift lantern
    - walk 12,4
    - walk 9,3
    - expect lost
  freeze the crate:
    - walk 9,10
    - push north 4
    - walk 13,6
    - push west 2
    - wait 1
    - lift lantern
    - walk 12,4
    - cast frost crate
    - wait 3
    - walk 9,3
    - expect lost
  start the rain with the spark:
    - walk 8,9
    - push east 2
    - walk 11,10
    - push north 2
    - walk 13,6
    - push west 3
    - walk 9,8
    - wait 3
    - walk 9,7
    - push north
    - walk 11,8
    - push north
    - walk 12,6
    - push west
    - cast spark 10,8
    - wait 25
    - expect blocked 0,3
  leave the watcher dry:
    - walk 8,9
    - push east 2
    - walk 11,10
    - push north 2
    - walk 13,6
    - push west 2
    - wait 2
    - push west
    - walk 9,8
    - wait 3
    - walk 9,7
    - push north
    - walk 11,8
    - push north
    - walk 12,6
    - push west
    - lift lantern
    - walk 12,4
    - cast frost stone
    - wait 3
    - walk 4,3
    - cast spark jar
    - wait 6
    - expect blocked 0,3
