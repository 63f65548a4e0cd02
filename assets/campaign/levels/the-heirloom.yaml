# A dry cloud in the gap passes the blast on and breaks the relic, but a wet one passes the spark on and is still there for the wall.
# Devices: two jobs, order, missing part
format: 1
name: The Heirloom
ground: |
  ..gggss.......
  .ggggss...gg..
  gggg#s...gggg.
  ggssssssssdddg
  .g...sssssdgdg
  ......gdgsdgdg
  ......gdgsdgdg
  .......ddsdddg
  ........gsgdg.
  ..........gg..
heights: |
  ..33211.......
  .332211...22..
  322211...2222.
  32111111111111
  .2...111111111
  ......11111111
  ......11111111
  .......1111111
  ........11111.
  ..........11..
things: |
  ..PO.E........
  .O........P...
  P....W......M.
  .MzG.++++=.f..
  .....r...=....
  .........=A...
  .........=....
  .........|...u
  .........=.@..
  ..............
legend:
  G: {thing: gas, id: far}
  A: {thing: gas, id: cloud}
  z: {thing: brazier, sends: fire}
  "|": {thing: gate, opens: fire, facing: east}
  W: cracked-wall
  f: campfire
  "+": cable
  r: {thing: relic, id: relic}
  u: {thing: water-pot, id: pot}
  "=": fence
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, spark]
needs: [gas, water-pot, gust, spark, arc, cable]
solution:
  - lift pot
  - walk 12,5
  - throw 11,4    # one splash for the fire and the cloud
  - walk 10,7
  - cast gust cloud
  - walk 12,3
  - cast gust cloud
  - walk 10,3
  - cast gust cloud
  - wait 1.5
  - cast spark 8,3
  - wait 1
  - lift relic
  - walk 8,4
  - cast spark 7,3    # the blast has dried it
  - wait 1
  - walk 5,0
traps:
  put the fire out and lay the cloud as a fuse:
    - lift pot
    - walk 12,5
    - throw 12,3
    - walk 10,7
    - cast gust cloud
    - walk 12,3
    - cast gust cloud
    - walk 10,3
    - cast gust cloud
    - wait 1.5
    - cast spark 8,3
    - expect lost
  wet the cloud and leave the fire:
    - lift pot
    - walk 12,6
    - throw 10,6
    - walk 10,7
    - cast gust cloud
    - wait 2
    - expect gone 10,5
  spark the cable as it is:
    - walk 12,4
    - walk 10,3
    - cast spark 8,3
    - wait 2
    - expect blocked 7,7
