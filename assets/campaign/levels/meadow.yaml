# Sheep pastures climb in terraces along a brook to the oak that holds the shepherds' bell.
# The path goes west, north and then east, and the lever opens the steps from the oak straight down to the door.
format: 1
name: Bellwether Downs
theme: meadow
ground: |
  ............gggg.ggg...............
  ..........gggggggggggg.............
  .......gg.gfwfggggggggg............
  ......gggggfwfggggggggg............
  .....gggggggffggggggggg............
  .....gggggggffgsssggggg............
  .....ggggsssffgssssgggggg..........
  .gg..ggggsssfwgsssggggggg..........
  gggg.gggggdgfwggsgggggggg..........
  gssggsssggdgffggsgggggggg.gg.......
  gdg.gsssggdgffggsgggggggggggg......
  gdddddddddddffddssssggssggggg......
  .gg.gdddddddffddssssssssggggs..s..s
  ....gddgggggffggssgggggsgdddg.....g
  ..gggssgggggfwwfgggggggsgdggg......
  .ggggddgggggffffgggggggddggg.......
  ggsgwddggsssgffssggggggddggg.......
  gssdwddgggdggffgdgggggggddg........
  ggggwddddddddffddgggggggddgg.......
  .wwwwddggggggffgggggggggssggg......
  .gwwwddggggggffgggggggggddgggg.....
  ..gggssggggggfwfggsggggggdggggg....
  ...ggddgggsggfffggggggssgdgsssg....
  ...ggdddddddddffggggggsssdgsssgg...
  ..ggggddddddddffdddggggdgdgdsggg...
  ..gggggggggggdffdddddddddddddgg....
  ..ggggggggggggfffggdddddddgggg.....
  .gggggggggggggffwffggggggggg.......
  .gffggggggggggfwwwffg.ggggg...gg...
  ..gffggggsg.ggfwwffg...ggg...ggg...
  ...gg..ggg....gffg............g....
heights: |
  ............5555.555...............
  ..........555555444445.............
  .......44.5444444444444............
  ......44444444444444444............
  .....444444444444444444............
  .....444333344444444444............
  .....44333333344444444443..........
  .44..43333333344444444333..........
  4333.33333333344444443333..........
  3333333333333334344333333.22.......
  333.3333333333333333333332222......
  33333333333333333333333332222......
  .33.3333333333333333333332222..2..2
  ....3333333333333333333232222.....2
  ..333223333322223333322222222......
  .332222222222222222222222222.......
  3222222222222222222222222222.......
  322222222222222222222222222........
  2222222222222222222222222222.......
  .2222222222222211111122211222......
  .22222222222211111111111111111.....
  ..22211222221111122111111111111....
  ...1111111111111121111111111111....
  ...11111111111111111111111111111...
  ..111111111111111111111111111111...
  ..11111111111111111111111111111....
  ..1111111111111111111111111111.....
  .111111111111111111111111111.......
  .11111111111111111111.11111...11...
  ..111111111.11111111...111...111...
  ...11..111....1111............1....
things: |
  ............P.P....P...............
  ..........P..M.P....TM.............
  .......PO.....v..%%%...............
  ......P..Pv....&.%A%...............
  .......Mt.T......%%%.&.............
  .....PO.,..........&...............
  .......,,.6...o.9.z....v...........
  .Pv..P.,j.........&..y.............
  O..v.....^.^...&N&..o.h,h..........
  .8..f.5.f.....j.S.....,,..TP.......
  q.......^.....==G==J......W.p......
  ,................._...l.p...?......
  .,,.+...........Q........b.....u..U
  ....j...sb....^......^.S..........v
  ..Pv.SS...v........vv.=|=..Zv......
  .M.,.............p...v....f........
  P..,....(.4.)...7..................
  O.3.H..+...+......k.c.+............
  .,.,.....~.......+........BB.......
  ..I....z.............v..SS.v.......
  .vI......y..r.........x...ir.O.....
  .....SSwwwww*.....Y...,x......v....
  ...vi...h.2.p....v..,,.............
  ...t+...........i.s,,..1..*.D.p....
  ..v.................,,*.*...@.pv...
  ....C......f.................*.....
  ..====!=====b......................
  .Pv..=..e..=........F.y.n..v.......
  .....-.....=v..........b.f.....h...
  .....=...X.........v..........z....
  ........h.....................v....
legend:
  # The door, and the arches in order.
  D: {thing: door, leads: village, facing: south}
  "1": {thing: arch, leads: long-fuse, facing: south}
  "2": {thing: arch, leads: hot-wool, opens: here.1, facing: south}
  "3": {thing: arch, leads: cut-corners, opens: here.1, facing: east}
  "4": {thing: arch, leads: between-gates, opens: here.1, facing: south}
  "5": {thing: arch, leads: trial-by-fire, opens: here.1, facing: south}
  "6": {thing: arch, leads: night-light, opens: here.1, facing: south}
  "7": {thing: side-arch, leads: lights-out, opens: won.between-gates, facing: south}
  "8": {thing: side-arch, leads: dry-spell, opens: won.trial-by-fire, facing: south}
  "9": {thing: great-arch, leads: rolling-stones, opens: here.5, facing: south}
  # The oak. The ram knocks its bell down, and the bell is the weight that opens the knoll.
  A:
    - {thing: building, id: oak, model: bell-oak, when: not seen.meadow-arrival}
    - {thing: building, model: blighted-bell-oak, when: [seen.meadow-arrival, not won.rolling-stones]}
    - {thing: building, id: healed-oak, model: bell-oak, when: [seen.meadow-arrival, won.rolling-stones]}
  "%": footing
  Q: {thing: metal-crate, model: fallen-bell, when: [seen.meadow-arrival, not won.rolling-stones]}
  "_": {thing: plate, sends: bell, when: not won.rolling-stones}
  G: {thing: gate, opens: {any: [bell, kept.meadow-knoll]}, facing: south, when: not won.rolling-stones}
  # The shortcut.
  l: {thing: lever, id: meadow-lever}
  "|": {thing: gate, opens: kept.meadow-lever, facing: south}
  # The fold: the way from the ewe to her pond is over the plate.
  X: {thing: secret, id: meadow-fold}
  e: {thing: sheep, id: ewe, roam: 0, facing: west}
  "-": {thing: plate, sends: trodden, hold: forever}
  "!": {thing: gate, opens: trodden, facing: south}
  # The tor: one box is the floor over which the other is pushed.
  Y: {thing: secret, id: meadow-tor}
  k: block
  c: crate
  # The beacons: a throw reaches the near one, and only a gust takes its flame on to the far one.
  Z: {thing: secret, id: meadow-beacons, opens: beacon}
  u: {thing: brazier, id: near-beacon}
  U: {thing: brazier, sends: beacon}
  "?": {thing: signpost, says: gust-shrine to brazier}
  # A seesaw of gates, to play with.
  "~": {thing: plate, sends: seesaw}
  "(": {thing: gate, opens: seesaw, facing: south}
  ")": {thing: gate, opens: not seesaw, facing: south}
  # Fenfolk.
  F:
    - {thing: fenfolk, model: fenfolk-elder, sleeps: true, says: sleep, when: not here.1}
    - {thing: fenfolk, model: fenfolk-elder, says: ember to bell-oak, when: [here.1, not won.rolling-stones]}
    - {thing: fenfolk, model: fenfolk-elder, says: bell-oak heart, when: won.rolling-stones}
  C:
    - {thing: fenfolk, model: fenfolk-child, sleeps: true, says: sleep, when: not here.2}
    - {thing: fenfolk, model: fenfolk-child, says: campfire sheep to plate, when: here.2}
  J:
    - {thing: fenfolk, roam: 0, says: fallen-bell to plate, when: [not kept.meadow-knoll, not won.rolling-stones]}
    - {thing: fenfolk, says: sheep heart, when: won.rolling-stones}
  # Things to try.
  f: campfire
  b: branch
  ",": dry-grass
  x: bramble
  h: {thing: bramble, model: haystack}
  p: pot
  q: [block, crate]
  o: boulder
  H: {thing: bridge, facing: east}
  I: {thing: bridge, facing: south}
  s: sheep
  # Stairs, walls and trees.
  S: {thing: stairs, facing: north}
  "=": {thing: fence, model: dry-stone-wall}
  w: wooden-fence
  W: {thing: building, model: shepherd-wagon, facing: south}
  B: {thing: furniture, model: beehive}
  n: {thing: ornament, model: bench}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
  v: {thing: furniture, model: hawthorn}
  # What comes back.
  r:
    - {thing: dead-tree, when: not here.1}
    - {thing: tree, model: cherry, when: here.1}
  t:
    - {thing: dead-tree, when: not here.3}
    - {thing: tree, model: maple, when: here.3}
  T:
    - {thing: dead-tree, when: not here.5}
    - {thing: tree, model: cherry, when: here.5}
  "*":
    - {thing: ornament, model: blight-patch, when: not here.1}
    - {thing: ornament, model: flower-bed, when: here.1}
  "+":
    - {thing: ornament, model: blight-patch, when: not here.3}
    - {thing: ornament, model: flower-bed, when: here.3}
  "^":
    - {thing: ornament, model: blight-patch, when: not here.5}
    - {thing: ornament, model: flower-bed, when: here.5}
  "&":
    - {thing: ornament, model: blight-patch, when: [seen.meadow-arrival, not won.rolling-stones]}
    - {thing: ornament, model: flower-bed, when: won.rolling-stones}
  i:
    - {thing: furniture, model: dark-lamp-post, when: not here.1}
    - {thing: furniture, model: lamp-post, when: here.1}
  j:
    - {thing: furniture, model: dark-lamp-post, when: not here.3}
    - {thing: furniture, model: lamp-post, when: here.3}
  y: {thing: sheep, when: here.3}
  z: {thing: sheep, when: won.rolling-stones}
  # The bell goes back on each visit, so a lever at the top of the steps holds its gate open.
  N:
    - {thing: lever, id: meadow-knoll}
    - {thing: ornament, model: bunting, when: won.rolling-stones}
paths:
  rolling-stones:
    - walk 15,12
    - push east 2
    - walk 18,13
    - push north
    - wait 0.5
    - walk 16,8
  meadow-fold:
    - lift 12,26
    - walk 10,25
    - strike 11,25
    - walk 8,25
    - strike ewe
    - walk 7,24
    - wait until trodden
    - wait 3
    - walk 9,29
  meadow-tor:
    - walk 18,16
    - push south 2
    - walk 21,17
    - push west 2
    - walk 18,16
    - push south 3
    - wait 1
    - walk 18,21
  meadow-beacons:
    - lift 25,12
    - walk 26,14
    - strike 26,15
    - walk 28,12
    - throw near-beacon
    - wait 2
    - cast gust near-beacon
    - wait until beacon
    - walk 27,14
scenes:
  meadow-arrival:
    steps:
      - add ram wild-ram 22,3
      - wait 0.6
      - zoom 0.8
      - look 16,2
      - wait 1.8
      - rush ram 20,3
      - jolt ram
      - dress oak blighted-bell-oak
      - add bell metal-crate 20,2
      - dress bell fallen-bell
      - look 16,6
      - toss bell 16,12
      - jolt bell
      - rush ram 22,4
      - toss ram 27,0
      - zoom 1
      - follow hero
      - wait 1.4
  meadow-finale-opens:
    when: [here.5, not won.rolling-stones]
    steps:
      - look 16,6
      - add glint ornament 16,6
      - dress glint glimmer
      - wait 0.8
      - sparkle glint
      - wait 2.2
  meadow-restored:
    when: won.rolling-stones
    bright: true
    then: village
    steps:
      - look 16,2
      - zoom 0.8
      - add ram wild-ram 20,5
      - wait 0.8
      - sparkle healed-oak
      - meanwhile say hero heart
      - wait 1.2
      - say ram alarm
      - rush ram 22,4
      - toss ram 27,0
      - sparkle healed-oak
      - wait 0.8
