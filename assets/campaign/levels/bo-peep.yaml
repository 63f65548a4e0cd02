# The lamb stands by the fence that must burn and comes only to you, so blow the cloud away, and back to the flame from where the lamb is safe.
# Devices: undoing, order, two jobs
format: 1
name: Bo Peep
ground: |
  ...gggggggg....
  .ggggggggggg...
  .ggggggggg..gg.
  .gg#gggggg.gggg
  ..gd.ddddd.dggg
  ..gd...sss..dgg
  ..gd........dgg
  ssdd........dgg
  ..gdd......gdg.
  ..ggdd....gddg.
  .wfggdddddddg..
  .ww..ggg.ggg...
heights: |
  ...44433333....
  .44322222222...
  .332111111..22.
  .221111111.1112
  ..11.11111.1111
  ..11...111..111
  ..11........111
  1111........111
  ..111......111.
  ..1111....1111.
  .111111111111..
  .11..111.111...
things: |
  ...P.O..P.M....
  .OM........P...
  .P.....l.....O.
  ....===+++.....
  ........G......
  ........B......
  ...c.........f.
  E|.............
  .............b.
  ...............
  ...........@...
  ...............
legend:
  f: campfire
  b: branch
  c: {thing: crate, id: crate}
  G: {thing: gas, id: cloud}
  l: {thing: lamb, id: lamb}
  B: {thing: brazier, id: brazier, sends: lit}
  "|": {thing: gate, opens: lit, facing: east}
  "=": fence
  +: wooden-fence
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [gust, gas, branch, crate, brazier, detonate]
solution:
  - walk 11,4
  - cast gust cloud    # away from the pen
  - lift 13,8
  - walk 12,6
  - strike 13,6
  - walk 12,5
  - throw 9,5
  - walk 3,7
  - push north 2
  - walk 2,4
  - push east
  - walk 4,4    # the lamb comes to the far end
  - wait 2
  - cast gust cloud
  - wait 9
  - walk 3,7
  - wait 2
  - walk 0,7
traps:
  lay the crate and light the brazier:
    - walk 3,7
    - push north 2
    - walk 2,4
    - push east
    - lift 13,8
    - walk 12,6
    - strike 13,6
    - walk 12,5
    - throw 9,5
    - expect lost
  blow the cloud back before the lamb has come:
    - walk 11,4
    - cast gust cloud    # away from the pen
    - lift 13,8
    - walk 12,6
    - strike 13,6
    - walk 12,5
    - throw 9,5
    - wait 5
    - walk 2,4
    - cast gust cloud
    - expect lost
  throw the branch at the fence:
    - walk 11,4
    - cast gust cloud    # away from the pen
    - lift 13,8
    - walk 12,6
    - strike 13,6
    - walk 11,4
    - throw 9,4
    - expect lost
