# A crescent of hot pools, which spill from the bath-house to the lagoon. The path climbs round them by the east.
format: 1
name: Kettle Falls
theme: springs
ground: |
  ....gggg.......gggg..............
  ..gggggggggg.ggggggggggg.........
  .gggggggggggggggsssgggggg........
  .ggsssssgfffggggsssgsssgfgg...gg.
  gggsssssffwwfgggsssgsssfffg..gssg
  gggsssssfwwwfgggddddddddddg..gss.
  gggsssssffwwfffgddddddddddg...s..
  .ggsssssgfffffffddggggggddggggsg.
  .ggssssssgfffwffddgggssgssggggsgg
  .ggssssssssffffdddgggssgddggggsgg
  ..gssssssssffffdddffgdddddddggsg.
  ..gssssssgffffffffffgdddddggggs..
  ..ggsssgggfffffwwffggddgggggg....
  .gggsssggggfffwwwfffgssgggggggss.
  .ggggddgggffffffffffgddgsssgggssg
  gggggddggggffffffwwfgddgsssddddgg
  gggggddgggfffffffffffdddddddffggg
  .gsssddggggffffwwwwffdddddddfwfg.
  .gsssddgggggfffwwswwfgggggddffg..
  ..gddddsssgsssfwwwwwwgggggddgfg..
  ..gdddsssssssswwwwwswgsssgssgfsss
  ...gddsssssddgswwswswgsssgddgfsss
  ...gggsssssddggwwwwswddddddddddgg
  .....ggsssgddddfffddddddddddgfgg.
  ......gggddddddfffddddggggggffg..
  ....gggggdgggggfwffgggggggggf....
  ..gsgggggdggggffwwf.ggggggg......
  ..gssffffssgggff.....ggggg....gg.
  ...gggggggggg.........ggg....ggg.
  .....gggg.g......gg...........g..
  ................ggg..............
heights: |
  ....7776.......5555..............
  ..7777666666.55555555555.........
  .777655556666555444455555........
  .76555555555555444444444444...33.
  776555555555554444444444444..3333
  765555555555544444444444444..333.
  665555555555544444444444444...3..
  .6555555555544444444444444433333.
  .55555555544444444444333333333333
  .55555555444444444433333333333333
  ..555555544444444433333333333333.
  ..55555554444443333333333333333..
  ..225111344433333333333333333....
  .2211111233333333332222333332222.
  .21111112233333322222222222222222
  221111122222332222222222222222222
  211111112222222222222222222222222
  .1111111111122211111122222222222.
  .111111111111111111112222222222..
  ..11111111111111111112222222211..
  ..1111111111111111111111111111111
  ...111111111111111111111111111111
  ...111111111111111111111111111111
  .....111111111111111111111111111.
  ......1111111111111111111111111..
  ....1111111111111111111111111....
  ..33111111111111111.1111111......
  ..33111111111111.....11111....11.
  ...1111111111.........111....111.
  .....1111.1......11...........1..
  ................111..............
things: |
  .....P.P........P.M..............
  ...PM.N.P.P...PO....NP.J.........
  ..P......K.MR....6.....t.........
  .P.....v.....PC.W..X.5....N...MP.
  PN..+++...n..R.!...I....~.....$.N
  N...+B+.......jw.............Z...
  P...+++........_..........Z...W..
  ...........i.n..X...P.w.....,,...
  .KX.9...Y..........PP4..SSQ.,...R
  ..v.....x<.HHHH....Z...u..w.,....
  ..=.....x<.HHHH.....w.........GZ.
  ..==.l.==X.......in..............
  ..M.V.U.Z......n...R...q..kdC....
  .P.......C...g.......SSQ......8..
  .O.Rt...ZZ.n......m.Q..u.3._!....
  P........dA.i...g...C..q........Z
  M...d..p......m..............y...
  .A.D....e^R........m.........m.M.
  ...@.........y...z...Z.huq....Z..
  ..p......cI.1..m.................
  ........a..........*...2.oSSQ..7.
  ...Z....F.....z..z...p......q....
  ...q..b.......o....|............Z
  .....o,...p....HHH...............
  ......,,.......HHH....----q...R..
  ....A.,,.....p.....of.-.s#.......
  ..N.....?..r.d.......,,..h.......
  ...%L.....T..........j,,.......M.
  ........Z...R...........R.....O..
  ......R...........R..............
  ................ZN...............
legend:
  D: {thing: door, leads: village, facing: south}
  1: {thing: arch, leads: first-steam, facing: south}
  2: {thing: arch, leads: kettle, facing: south, opens: here.1}
  3: {thing: arch, leads: bedtime, facing: south, opens: here.1}
  4: {thing: arch, leads: out-of-sight, facing: south, opens: here.1}
  5: {thing: arch, leads: bath-time, facing: south, opens: here.1}
  6: {thing: arch, leads: walking-bomb, facing: south, opens: here.1}
  7: {thing: side-arch, leads: watched-pot, facing: south, opens: won.kettle}
  8: {thing: side-arch, leads: last-one-out, facing: south, opens: won.bedtime}
  9: {thing: great-arch, id: finale, leads: all-steamed-up, facing: south, opens: here.5}
  S: {thing: stairs, facing: north}
  "<": {thing: stairs, facing: west}
  H: {thing: bridge, facing: west}
  # The shrine, and things to try it on.
  F: {thing: shrine, id: flame-shrine, gives: flame, model: flame-shrine}
  a: {thing: brazier, id: north-bowl}
  b: {thing: brazier, id: west-bowl}
  c: {thing: brazier, id: east-bowl}
  I: ice-block
  ",": dry-grass
  # The bath-house, and the cherry that the ram brings down across its stairs.
  B:
    - {thing: building, id: house, model: bath-house, when: not seen.springs-arrival}
    - {thing: building, model: cold-bath-house, when: [seen.springs-arrival, not won.all-steamed-up]}
    - {thing: building, id: whole-house, model: bath-house, when: [seen.springs-arrival, won.all-steamed-up]}
  "+": footing
  Y:
    - {thing: tree, id: victim, model: cherry, when: not seen.springs-arrival}
    - {thing: ornament, model: azalea, when: won.all-steamed-up}
  x: {thing: bramble, model: fallen-cherry, when: [seen.springs-arrival, not won.all-steamed-up]}
  # The shortcut: once the lever is pulled, one lift takes a rider up and the other down.
  l: {thing: lever, id: springs-lever}
  U:
    - {thing: lift, to: 5, opens: {all: [kept.springs-lever, up]}}
    - {thing: plate, sends: up, hold: 1}
  V:
    - {thing: lift, to: 1, opens: {all: [kept.springs-lever, down]}}
    - {thing: plate, sends: down, hold: 1}
  # A secret: gusts carry a flame from bowl to bowl over the lagoon.
  z: {thing: brazier, sends: bowls}
  "|": {thing: gate, opens: bowls, facing: south}
  "*": {thing: secret, id: springs-lagoon}
  # A secret: blow the gas to the wall, and then light the fuse.
  G: gas
  W: cracked-wall
  "$": {thing: secret, id: springs-crag}
  # A secret for later: the lift is out of a spark's reach of its terminal, but the rill and a rod conduct.
  L: {thing: lift, to: 3, opens: current}
  T: {thing: terminal, sends: current, hold: 3}
  r: {thing: rod, id: rod}
  "%": {thing: secret, id: springs-rill}
  # Bathers.
  e:
    - {thing: fenfolk, model: fenfolk-elder, sleeps: true, says: bath-house broken, when: not here.1}
    - {thing: fenfolk, model: fenfolk-elder, says: ember to bath-house, when: here.1}
  f:
    - {thing: fenfolk, roam: 0, says: brazier question, when: not here.3}
    - {thing: fenfolk, says: gust-shrine to brazier keepsake, when: here.3}
  k:
    - {thing: fenfolk, model: fenfolk-child, sleeps: true, says: sleep, when: not here.3}
    - {thing: fenfolk, model: fenfolk-child, says: gas to cracked-wall, when: here.3}
  "?": {thing: signpost, says: spark-shrine to rod to terminal}
  s: sheep
  h: {thing: sheep, when: here.3}
  j: {thing: sheep, when: won.all-steamed-up}
  y: {thing: ornament, model: capybara, when: here.1}
  g: {thing: ornament, model: capybara, facing: east, when: here.5}
  i: {thing: ornament, model: capybara, when: won.all-steamed-up}
  # What comes back.
  m: {thing: ornament, model: pool-mist, when: here.1}
  n: {thing: ornament, model: pool-mist, when: here.3}
  p:
    - {thing: ornament, model: blight-patch, when: not here.1}
    - {thing: ornament, model: azalea, when: here.1}
  q:
    - {thing: ornament, model: blight-patch, when: not here.3}
    - {thing: ornament, model: azalea, when: here.3}
  w:
    - {thing: ornament, model: blight-patch, when: not here.5}
    - {thing: ornament, model: azalea, when: here.5}
  v:
    - {thing: ornament, model: blight-patch, when: not won.all-steamed-up}
    - {thing: ornament, model: azalea, when: won.all-steamed-up}
  A:
    - {thing: dead-tree, when: not here.1}
    - {thing: tree, model: cherry, when: here.1}
  C:
    - {thing: dead-tree, when: not here.3}
    - {thing: tree, model: cherry, when: here.3}
  J:
    - {thing: dead-tree, when: not here.5}
    - {thing: tree, model: old-cherry, when: here.5}
  K:
    - {thing: dead-tree, when: not won.all-steamed-up}
    - {thing: tree, model: old-cherry, when: won.all-steamed-up}
  o:
    - {thing: furniture, model: dark-stone-lantern, when: not here.1}
    - {thing: furniture, model: stone-lantern, when: here.1}
  Q:
    - {thing: furniture, model: dark-stone-lantern, when: not here.3}
    - {thing: furniture, model: stone-lantern, when: here.3}
  X:
    - {thing: furniture, model: dark-stone-lantern, when: not here.5}
    - {thing: furniture, model: stone-lantern, when: here.5}
  # The gardens.
  O: {thing: tree, model: old-cherry}
  N: {thing: tree, model: cherry}
  M: {thing: tree, model: red-acer}
  P: {thing: tree, model: bamboo}
  R: {thing: furniture, model: garden-rocks}
  Z: {thing: ornament, model: azalea}
  t: {thing: building, model: tea-hut}
  "^": {thing: furniture, model: parasol}
  "_": {thing: furniture, model: bench}
  "~": {thing: fountain, reach: 1}
  "=": fence
  "-": wooden-fence
  u: water-pot
  d: pot
  "#": crate
  "!": brazier
paths:
  all-steamed-up: ["walk 9,9", "cast flame 8,9", "walk 10,9", wait 4.5]
  springs-lagoon: ["walk 13,21", "cast flame 14,21", wait 1, "cast gust 14,21", wait 1, "walk 17,23", "cast gust 17,21", wait 2, "walk 19,20"]
  springs-crag: ["walk 28,11", "walk 30,11", "cast gust 30,10", wait 2, "walk 28,10", "cast flame 28,9", "walk 27,11", wait 7, "walk 30,4"]
  springs-rill: [lift rod, "walk 9,26", "drop 9,27", "walk 4,27", "cast spark 7,27", wait 2, "walk 3,27"]
scenes:
  springs-arrival:
    steps:
      - add ram wild-ram 7,10
      - wait 0.4
      - zoom 1.2
      - look 5,5
      - wait 2.4
      - rush ram 6,7
      - jolt ram
      - dress house cold-bath-house
      - wait 0.8
      - rush ram 7,9
      - jolt ram
      - remove victim
      - add bough bramble 8,9
      - dress bough fallen-cherry
      - add trunk bramble 8,10
      - dress trunk fallen-cherry
      - wait 0.6
      - toss ram 0,11
      - zoom 1
      - follow hero
      - wait 0.6
      - say hero alarm
  found-flame:
    when: has.flame
    steps:
      - zoom 1.7
      - sparkle hero
      - wait 1
      - cast flame 8,20
      - wait 0.6
      - give west-bowl burning
      - give east-bowl burning
      - sparkle north-bowl
      - say hero flame-shrine heart
  springs-finale-opens:
    when: [here.5, not won.all-steamed-up]
    steps:
      - look 4,7
      - zoom 1.2
      - wait 1
      - sparkle finale
      - wait 2
  springs-restored:
    when: won.all-steamed-up
    bright: true
    then: village
    steps:
      - look 5,5
      - zoom 1.2
      - add ram wild-ram 7,9
      - wait 0.6
      - sparkle whole-house
      - wait 0.6
      - sparkle finale
      - rush ram 8,10
      - zoom 0.8
      - look 12,10
      - rush ram 16,10
      - toss ram 22,0
      - wait 0.6
