# The only weight for the first plate is the watcher on the second, so let it see you, then hide so that it goes back.
format: 1
name: In Plain Sight
ground: |
  ...gggggg......
  .gggggggggg#ss.
  ggddddddddsssss
  gddggggggww#ss.
  gdggggssswww...
  .dgfffssssgww..
  .dgffggggwwww..
  .dgggggggwwwf..
  .dgggggggggff..
  gdgggggdddggg..
  gddsddddgddg...
  g##wwgg..gdg...
  gggww.....g....
heights: |
  ...444444......
  .4433333333222.
  432222222222222
  32222222222222.
  322222222222...
  .221112222222..
  .221122222222..
  .222222222222..
  .222222222222..
  2222222222222..
  222222222222...
  2222222..222...
  22222.....2....
things: |
  ...P.O.P.......
  .PO.M....M.....
  M..........!..E
  ......===......
  P.=====w=......
  ..=...=|=vB....
  ..=.....=......
  ..=.1.===......
  ..=====........
  ...=...........
  ...I...........
  ..........@....
  ...............
legend:
  w: [{thing: plate, sends: far}, {thing: watcher, id: watcher, facing: south}]
  B: {thing: bloater, facing: east}
  "1": {thing: plate, sends: near, hold: 2}
  v: {thing: vane, sends: wind, hold: 5}
  I: {thing: gate, facing: east, opens: near}
  "|": {thing: gate, opens: wind}
  "!": {thing: gate, opens: far}
  "=": fence
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [watcher, plate, vane, gust]
solution:
  - walk 9,8
  - cast gust 9,5
  - wait 3
  - walk 4,10
  - wait until near
  - walk 1,12    # behind the wall
  - wait until watcher at 7,6
  - walk 8,2
  - cast gust 9,5
  - wait until far
  - walk 14,2
traps:
  keep out of its sight:
    - walk 12,8
    - cast gust 9,5
    - walk 4,10
    - wait 5
    - expect blocked 1,10
  lead it round the fence:
    - walk 9,8
    - cast gust 9,5
    - wait 3
    - walk 4,10
    - wait until near
    - walk 8,2
    - cast gust 9,5
    - wait 10
    - expect blocked 14,2
