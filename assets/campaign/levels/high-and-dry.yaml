# The boulder must sit on each plate in turn and there is one cloud, so let the watcher carry the first charge, far enough to spare the cloud.
# Devices: sequel, two jobs, undoing
format: 1
name: High and Dry
ground: |
  ..ggggggg........
  .ggggggggggg..#s.
  gggdddddddddddsss
  ggddgggggggggg...
  ggd..ww.s.wwww...
  ggd.ssssssssss...
  g#s..www.wwwww...
  ggdgwwwwwwwwww...
  .gdgggggggg......
  .gdddddgggg......
  ..gggfddddg......
  ....fww.gg.......
heights: |
  ..3333322........
  .33222222221..11.
  32111111111111111
  32111111111111...
  211..11.1.1111...
  211.1111111111...
  111..111.11111...
  11111111111111...
  .1111111111......
  .1111111111......
  ..111111111......
  ....111.11.......
things: |
  ..P.O.P..........
  .O.M....M........
  P.............!.E
  M................
  ........f........
  ....F1.o....w=...
  ..I..............
  .................
  ......G..........
  .................
  ...@.............
  .................
legend:
  w: [{thing: plate, sends: far}, {thing: watcher, id: watcher, facing: south, seconds: {poisoned: 45}}]
  G: {thing: gas, id: cloud, seconds: {wet: 2}}
  f: campfire
  F: {thing: brazier, buffs: [burning]}
  o: {thing: boulder, id: boulder}
  "=": fence
  "1": {thing: plate, sends: near, hold: 2}
  I: {thing: gate, facing: south, opens: near}
  "!": {thing: gate, opens: far, facing: east}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [gust, watcher, gas, plate, detonate]
solution:
  - walk 4,8
  - cast gust cloud
  - wait 1
  - walk 7,8
  - cast gust cloud
  - wait 1
  - walk 10,10
  - cast gust cloud    # on to its path, well back from the fire
  - wait 1
  - walk 10,8    # into its gaze
  - wait 2
  - walk 7,8
  - wait until near
  - wait 2
  - walk 13,3
  - cast gust cloud
  - wait 1
  - walk 10,3
  - cast gust cloud    # past the boulder, to the brazier
  - wait until far
  - wait 2
  - walk 16,2
traps:
  lay the cloud close to the fire:
    - walk 4,8
    - cast gust cloud
    - wait 1
    - walk 9,10
    - cast gust cloud
    - wait 1
    - walk 10,8
    - wait 2
    - walk 7,8
    - wait until near
    - expect gone cloud
    - walk 13,3
    - expect blocked 16,2
  blow the cloud straight over and light it:
    - walk 6,9
    - cast gust cloud
    - wait 5
    - walk 3,7
    - cast gust 6,5    # the boulder bowls the watcher over
    - expect gone watcher
    - expect blocked 2,4
  lead it to the near plate as before:
    - walk 7,9
    - walk 10,8
    - wait 2
    - walk 7,9
    - wait 3
    - expect gone watcher
    - expect blocked 2,4
