# Crags wind outward from the door and up to the lightning tower, whose lifts come down beside the door again.
format: 1
name: Thunder Stair
theme: storm
ground: |
  .......gg..gggg........gg..........
  ..gg..gggwwgggggg....gggggg........
  .gg...gssssdsssggg..gggsssgg.......
  .......ggwwgsssggg..gggsssggg......
  .........wwggddddd.sdddddddgg......
  ..........gggddddd.sddddddddg..gg..
  ...ggggg...ggddggg..gggggdddg.gsg..
  ..ggsssssg..gddgg....gggggddg.gs...
  .ggssssssg................ss..gsg..
  .ggssssddggggddgg........gddggddgg.
  .ggssssddddddddddg......ggddddgfgg.
  .gggssgddgdddddddg..g..gsssddggffgg
  ..ggggggggggsssssg..gg.gsssddggfggg
  ...gggggg.ddggsggg...g..gggddggsgg.
  ..........ddggggg........ggddggffg.
  ...........s..............gddggs...
  ...gg..gggddgggg........ggddgg.....
  ..ggg..gggddggsssg.....gggddggg.gg.
  ...g...gwgddggsssg....gsssddggssss.
  .......gwwdddddddg..g.gsssddggs.gg.
  ........wwgdddddg..gg..ggdddggs....
  .....gg..ggdggg....g....gddgggsg...
  ....gggg.................ddgggsg...
  ...gggggg..........................
  ...gggsssgss.g.....gggg..ss........
  ...gggsssdddddgg...ggsssgddg.......
  ....gggddddddddd..sddddddddg.......
  .....gwgggggggdd..sddddddddg......g
  .....wwwgggggg.....gggsggggg.....sg
  ......wwgggg........gsssgg.s.....gg
  .......gg......ggg..sssssg.ss......
  ..............gsss..dsssgg.........
  ..............gggg...gsgg..........
  ...............gg..............sg..
  ..............................ggg..
heights: |
  .......55..6666........55..........
  ..44..55555666666....555555........
  .44...555555555556..55444445.......
  .......55555555555..444444444......
  .........55555555555444444444......
  ..........5555555555444444444..55..
  ...66666...5555555..444444444.555..
  ..66666666..55555....44444444.55...
  .666666666...55...........44..333..
  .6666666665555555........333333333.
  .66666666655555555......3333333333.
  .66666666655555555..3..333333333333
  ..6666666655555555..33.333333333333
  ...666666.55555555...3..3333333333.
  ..........5555555........333333333.
  ..........52..............333333...
  ...33..332222222........222222.....
  ..333..32222222222.....22222222.22.
  ...3...22222222222....222222222222.
  .......22222222222..1.222222222.22.
  ........222222222..11..22222222....
  .....33..222222....1....22222222...
  ....3333...2.............2222222...
  ...333222..2.............22........
  ...332222222.2.....2222..22........
  ...3222222222222...211111111.......
  ....222222222222222111111111.......
  .....22222222222222111111111......1
  .....222222222.....111111111.....11
  ......222222........111111.1.....11
  .......22......111..111111.11......
  ..............111111111111.........
  ..............1111...1111..........
  ...............11..............11..
  ..............................111..
things: |
  .......P...PCV.........PC..........
  ..P.....p.......P....PU..V.........
  .C.....8.....6.b.C..O...5..C.......
  ................o!...!w...j........
  ...........h......%.<......r.......
  ..........,,s.....%.<..........PO..
  ...PV..i...,,..++t...t+++...h.Cy...
  ..C......!..,...h.....h+t...l......
  .V.###.9.=...%%................E...
  .P.#T#...=.hp...p........U^^l....K.
  ..Y###...|<...M..K.......!.........
  .Oi.++...=..........P..C4...t.....P
  ...i.++t....a+m+*....U.l....+......
  ...I.i!..........i...C......+H.B.u.
  ............L..i.........c..+....u.
  ..........vA...................e...
  ...PV..PQ....f..........U.^^.g.....
  ..C.C..C.!.....D.......P.!..+...lC.
  .............F.@.o....C3....+..W.x.
  .................o..O.o.....+....g.
  ................k..C...o....+......
  .....PC..f!..,,.........g...t.G....
  ....P.Q....%...............!.......
  ...P.......%.............%%........
  ...CU..1..!S.!.....CPQ.............
  ...O.f.......jjk....!.2.g^^!.......
  .....w..........%%.<...............
  .......+++++++..%%.<..............C
  ........t.t.t.......g.t..J.......Z.
  .........f............+..I.X.......
  .......K.......C.k..t+++t...z......
  ...............7..%%..+.,,.........
  ..............O.......t,,..........
  ...............................Z...
  ..............................C....
legend:
  D: {thing: door, leads: village, facing: south}
  S: {thing: shrine, id: spark-shrine, gives: spark, model: spark-shrine}
  "1": {thing: arch, leads: bright-spark, facing: south}
  "2": {thing: arch, leads: four-corners, opens: here.1, facing: south}
  "3": {thing: arch, leads: the-heirloom, opens: here.1, facing: east}
  "4": {thing: arch, leads: going-spare, opens: here.1, facing: east}
  "5": {thing: arch, leads: crossed-wires, opens: here.1, facing: south}
  "6": {thing: arch, leads: cold-comfort, opens: here.1, facing: south}
  "7": {thing: side-arch, leads: high-tension, opens: won.four-corners, facing: east}
  "8": {thing: side-arch, leads: the-far-shore, opens: won.cold-comfort, facing: east}
  "9": {thing: great-arch, id: eye, leads: eye-of-the-storm, opens: here.5, facing: south}
  # A span is a lift that never moves, since a bridge would burn.
  "%": {thing: lift, model: stone-span}
  "^": {thing: stairs, facing: north}
  "<": {thing: stairs, facing: west}
  # The tower, and the circuit of its gate, out of which the ram knocks the crate.
  T:
    - {thing: building, id: tower, model: orrery-tower, when: not seen.storm-arrival}
    - {thing: building, model: broken-orrery-tower, when: [seen.storm-arrival, not won.eye-of-the-storm]}
    - {thing: building, id: mended-tower, model: orrery-tower, when: [seen.storm-arrival, won.eye-of-the-storm]}
  "#": footing
  "*": generator
  m:
    - {thing: metal-crate, id: link, when: not seen.storm-arrival}
    - {thing: metal-crate, when: [seen.storm-arrival, won.eye-of-the-storm]}
  M: {thing: metal-crate, when: [seen.storm-arrival, not won.eye-of-the-storm]}
  a: {thing: terminal, sends: tower, hold: 0}
  "|": {thing: gate, opens: tower, facing: east, when: not won.eye-of-the-storm}
  # The shortcut: one lift goes down and one up, each when it is stood on.
  L: {thing: lever, id: storm-lever}
  v:
    - {thing: lift, to: 2, opens: {all: [kept.storm-lever, down]}}
    - {thing: plate, sends: down, hold: 1}
  A:
    - {thing: lift, to: 5, opens: {all: [kept.storm-lever, up]}}
    - {thing: plate, sends: up, hold: 1}
  # Secret: blow the cloud to the cracked wall, and spark it from afar.
  x: {thing: secret, id: storm-vault}
  G: {thing: gas, id: cloud}
  W: cracked-wall
  # Secret: wet the stone that dams the rill, and spark the rill from the lift.
  y: {thing: secret, id: storm-eyrie}
  E: {thing: lift, to: 5, opens: rill}
  e: {thing: terminal, sends: rill, hold: 2}
  B: block
  u: water-pot
  # Secret: two beacons, too far out for all but a firebolt or a burning whirlwind.
  z: {thing: secret, id: storm-beacons}
  X: {thing: gate, opens: beacons, facing: south}
  Z: {thing: brazier, sends: beacons}
  # Dead cables beside the path, which light their terminals at a spark.
  "+": cable
  t: {thing: terminal, sends: lamps, hold: 6}
  j: jar
  r: rod
  o: pot
  c: metal-crate
  ",": dry-grass
  b: {thing: brazier, buffs: [frozen], seconds: {frozen: forever}}
  "=": fence
  # Fenfolk, asleep until embers come home.
  F:
    - {thing: fenfolk, id: keeper, model: fenfolk-elder, says: blighted-ram to broken-orrery-tower, roam: 0, when: not won.eye-of-the-storm}
    - {thing: fenfolk, model: fenfolk-elder, says: orrery-tower heart, when: won.eye-of-the-storm}
  H:
    - {thing: fenfolk, model: fenfolk, sleeps: true, when: not here.1}
    - {thing: fenfolk, model: fenfolk, says: water-pot to block, when: here.1}
  J:
    - {thing: fenfolk, model: fenfolk-child, sleeps: true, when: not here.3}
    - {thing: fenfolk, model: fenfolk-child, says: firebolt-shrine to brazier, when: here.3}
  s: sheep
  w: {thing: sheep, when: here.5}
  Y: {thing: sheep, when: won.eye-of-the-storm}
  # Scenery, and what comes back.
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  C: {thing: furniture, model: storm-crag}
  Q:
    - {thing: dead-tree, when: not here.1}
    - {thing: tree, model: lantern-alder, when: here.1}
  U:
    - {thing: dead-tree, when: not here.3}
    - {thing: tree, model: red-acer, when: here.3}
  V:
    - {thing: dead-tree, when: not here.5}
    - {thing: tree, model: cherry, when: here.5}
  f:
    - {thing: ornament, model: blight-patch, when: not here.1}
    - {thing: ornament, model: flower-bed, when: here.1}
  g:
    - {thing: ornament, model: blight-patch, when: not here.3}
    - {thing: ornament, model: flower-bed, when: here.3}
  h:
    - {thing: ornament, model: blight-patch, when: not here.5}
    - {thing: ornament, model: flower-bed, when: here.5}
  i:
    - {thing: ornament, model: blight-patch, when: not won.eye-of-the-storm}
    - {thing: ornament, model: flower-bed, when: won.eye-of-the-storm}
  "!": {thing: furniture, model: lamp-post}
  k:
    - {thing: furniture, model: dark-lamp-post, when: not here.1}
    - {thing: furniture, model: lamp-post, when: here.1}
  l:
    - {thing: furniture, model: dark-lamp-post, when: not here.3}
    - {thing: furniture, model: lamp-post, when: here.3}
  p:
    - {thing: furniture, model: dark-lamp-post, when: not here.5}
    - {thing: furniture, model: lamp-post, when: here.5}
  K: {thing: furniture, model: storm-kite, when: here.3}
  I: {thing: furniture, model: sky-glass}
paths:
  eye-of-the-storm: ["walk 14,9", push south 2, wait until tower, "walk 7,10"]
  storm-vault: ["walk 30,22", cast gust cloud, wait 2, "walk 27,19", cast spark cloud, wait 2, "walk 33,18"]
  storm-eyrie: ["lift 33,13", "walk 33,11", "throw 31,13", wait 1, "walk 31,8", "cast spark 31,10", wait 2, "walk 31,6"]
  storm-beacons: ["walk 27,28", "cast firebolt 33,28", wait 1, "walk 25,30", "cast firebolt 31,33", wait until beacons, wait 1, "walk 28,30"]
  round-the-lifts: ["walk 12,14", "walk 10,14", "walk 10,15", wait 3, "walk 10,17", "walk 11,16", "walk 11,15", wait 3, "walk 11,13"]
scenes:
  storm-arrival:
    steps:
      - add ram wild-ram 8,11
      - wait 0.3
      - zoom 0.9
      - look 4,8
      - wait 1.3
      - rush ram 6,10
      - jolt tower
      - dress tower broken-orrery-tower
      - wait 0.8
      - look 11,10
      - toss ram 14,13
      - jolt ram
      - toss link 14,10
      - wait 0.4
      - toss ram 21,16
      - zoom 1
      - follow hero
      - wait 1.2
  found-spark:
    when: has.spark
    steps:
      - zoom 1.6
      - sparkle hero
      - say hero spark-shrine heart
      - zoom 1.25
      - look 10,26
      - cast spark 11,27
      - wait 2
  storm-finale-opens:
    when: [here.5, not won.eye-of-the-storm]
    steps:
      - look 6,7
      - wait 1
      - sparkle eye
      - wait 2
  storm-restored:
    when: won.eye-of-the-storm
    bright: true
    then: village
    steps:
      - look 4,8
      - zoom 1.05
      - add ram wild-ram 7,11
      - wait 0.6
      - sparkle mended-tower
      - wait 1
      - sparkle eye
      - say ram alarm
      - toss ram 0,15
      - sparkle mended-tower
      - wait 1.2
