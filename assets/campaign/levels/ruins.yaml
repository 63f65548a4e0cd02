# A temple city round a drowned court. The walk climbs round the water to the colossus, and the processional way leads straight back.
format: 1
name: The Sunken Temple
theme: ruins
ground: |
  ........ggggg......................
  ......ggggggggg.........gggg.......
  .....ggsssssssgg..gggggg###ggg.....
  ....gggsssssssgggggggggg#gggggggg..
  ....gggsssssssgggggggggggssssgsssg.
  ....gggsssssssggg#sssgffgssssgsssg.
  .....ggsssssssggg#sssgffgssssdddg..
  ...ggggsssssssggggsssggggssssggg...
  ..gggggsssssssggdddddddddssssg.....
  .g#gggggsssssgggdddddddddssss...sg.
  .#gggggsssssssggddggggggg..s....sgg
  .#ssssssssssssddddgggggg...ss...sg.
  .gssssssssssssddddgggggggggssg.....
  ..ssssssssssssgggffffff##ggddgg....
  ...gggggsssssffsfwwffffssssddgg....
  ....ggggsssssffsfwwffffssssddgggg..
  g..gggggssssssfsfwwssffssssddgsss..
  gg.gggggsssssffsfffssffgffgdddsss..
  sssdddddsssssffsffffsffgffgdddddg..
  gg.gggggsssssffsffffsffggggddg..gg.
  ....ggggsssssssssssssswgsssddg.sssg
  .....gggssssswwwwwwwwswgsssddg.sssg
  .....gggssssswswwwswwswgsssddddddgg
  ....gggggsssgwswwwwwwswgsssddg..gg.
  ....gggggsssgssswsssgsgggggssg.....
  ...ggggggsssgssswsssgsgggggddg.....
  gg.gggssssssswswssssgsgggggddg.....
  gg..ggsssssssssssdddddsssddddg.....
  .g..gfsssssss...sdddddsssddddg....g
  ....gffggggg.....gggggsssgggsf...gs
  .....gfgggg.......gggggggssgs....gg
  ......gg.....ggg......ggg.s........
  ..............g.......gg..sg.......
  ..........................sg.......
heights: |
  ........55554......................
  ......554444444.........3333.......
  .....55444444444..333333333333.....
  ....55444444444433333333333333333..
  ....554444444444333333333333333333.
  ....444444444443333333333333333333.
  .....4444444444333333333333333333..
  ...33444444444433333333333333333...
  ..3333444444444333333333333333.....
  .3333334433344333333333333333...33.
  .333333333333333333333333..3....333
  .33333333333333333333333...33...33.
  .33333333333333333333322222222.....
  ..33333333333333211111122222222....
  ...3333333333111111111122222222....
  ....22222222211111111112222222222..
  2..222222222211111122112222222222..
  22.222222222211111122112222222222..
  222222222222211111111112222222222..
  22.222222222211111111112222222..22.
  ....22222222211111111112222222.2222
  .....2222111211111111112222222.2222
  .....111111111111111111222222222222
  ....11111111111111111112222222..22.
  ....11111111111111111112222112.....
  ...111111111111111111111111111.....
  11.111111111111111111111111111.....
  11..11111111111111111111111111.....
  .1..111111111...11111111111111....1
  ....11111111.....1111111111111...11
  .....111111.......11111111111....11
  ......11.....111......111.1........
  ..............1.......11..11.......
  ..........................11.......
things: |
  ........P..P.......................
  ......P.......U..........P.P.......
  .....P..+++++ih...P...U......y.....
  .......I+...+....Q.Q.Q.Q....i...P..
  ....P...+.R.+..z..........4..c.8...
  .......I+++++j.......e..m....c...k.
  .....U......'.h,,..5.?.............
  ...P...Ih.9..'.,,n...p..d.*....d...
  ....z........j...............d.....
  .....q.;sNNNs.k.'...............b..
  ....b.b..XYZ.p.e......jw...F....b..
  .....'.'...........jk..o........b..
  ...6......*.'........y...y.NN......
  .....b..l.....e.MJ.J......d...,....
  ....u.e.;...;i................,....
  ....j.j..NNN............3.....,,P..
  i..P.zq.S...sT.....B...........7...
  .......e.'.............v..d........
  C.%...g...*.s.......L.j...?.....p..
  ...k..e......................d.....
  .....K..S...s.....r.......d..j...ku
  .........NNN.j..j........2......w.p
  .....U.qO|||O.b...i.j...u........py
  ....I...a.....b.........b..........
  .....pE.....a.............pNN......
  ...PI...p.....fj..1.p.tu.k.........
  .i..........!.......a...a.!..j.....
  M.....D@..*...W....................
  ....t.......j..........*..........j
  ........k.,,.....j.w,j............x
  .........,,........k,,.H...d.....'.
  .......y......jM........j.G........
  ......................t............
  ..........................Aa.......
legend:
  # The ways in, in the order of the walk.
  D: {thing: door, leads: village, facing: east}
  1: {thing: arch, leads: dust-devil, facing: south}
  2: {thing: arch, leads: borrowed-fire, opens: here.1, facing: east}
  3: {thing: arch, leads: crosswind, opens: here.1, facing: east}
  4: {thing: arch, leads: going-up, opens: here.1, facing: south}
  5: {thing: arch, leads: door-knocker, opens: here.1, facing: south}
  6: {thing: arch, leads: three-lamps, opens: here.1, facing: east}
  7: {thing: side-arch, leads: pot-luck, opens: won.borrowed-fire, facing: south}
  8: {thing: side-arch, leads: ups-and-downs, opens: won.going-up, facing: south}
  9: {thing: great-arch, id: finale, leads: old-friend, opens: here.5, facing: south}
  # Each shrine fills a neck of the path, in line with lamps to light.
  W: {thing: shrine, id: whirlwind-shrine, gives: whirlwind, model: whirlwind-shrine}
  F: {thing: shrine, id: firebolt-shrine, gives: firebolt, model: firebolt-shrine}
  f: campfire
  b: brazier
  # The shortcut is the processional way.
  l: {thing: lever, id: ruins-lever}
  "|": {thing: gate, opens: kept.ruins-lever, facing: south}
  # The colossus, and the offerings that the ram turns to blight.
  R: [{thing: building, id: blighted-head, model: blighted-colossus, when: not won.old-friend}, {thing: building, id: head, model: ram-colossus, when: won.old-friend}]
  "+": footing
  X: [{thing: pot, id: offering-a, when: not seen.ruins-arrival}, {thing: blight, when: [seen.ruins-arrival, not won.old-friend]}]
  Y: [{thing: pot, id: offering-b, when: not seen.ruins-arrival}, {thing: blight, when: [seen.ruins-arrival, not won.old-friend]}]
  Z: [{thing: pot, id: offering-c, when: not seen.ruins-arrival}, {thing: blight, when: [seen.ruins-arrival, not won.old-friend]}]
  # Secret: no frost reaches the islet, but a whirlwind carries it from the basin, and two firebolts thaw and boil it.
  A: {thing: secret, id: ruins-far-crystal}
  G: {thing: gate, opens: cured, facing: south}
  x: {thing: blight, sends: cured}
  # Secret: a spark from the lift reaches the terminal only once the rod lies across the weir.
  B: {thing: secret, id: ruins-cistern}
  L: {thing: lift, opens: power, to: 2}
  T: {thing: terminal, sends: power}
  r: rod
  # Secret: blow the gas to the cracked wall before lighting it.
  C: {thing: secret, id: ruins-vault}
  "%": cracked-wall
  g: {thing: gas, id: gas}
  # Pilgrims.
  E: [{thing: fenfolk, model: fenfolk-elder, sleeps: true, says: blighted-ram to calm-ram heart, when: not here.1}, {thing: fenfolk, model: fenfolk-elder, says: blighted-ram to calm-ram heart, when: here.1}]
  H: [{thing: fenfolk, model: fenfolk, sleeps: true, says: ice-block whirlwind to blight, when: not here.2}, {thing: fenfolk, model: fenfolk, says: ice-block whirlwind to blight, when: here.2}]
  K: [{thing: fenfolk, model: fenfolk-child, sleeps: true, says: gas to cracked-wall, when: not here.3}, {thing: fenfolk, model: fenfolk-child, says: gas to cracked-wall, when: here.3}]
  # The city.
  N: {thing: stairs, facing: north}
  Q: [{thing: furniture, model: dry-aqueduct, facing: south, when: not here.5}, {thing: furniture, model: aqueduct, facing: south, when: here.5}]
  I: {thing: furniture, model: colonnade, facing: east}
  J: {thing: furniture, model: colonnade, facing: south}
  i: {thing: furniture, model: temple-column}
  j: {thing: furniture, model: broken-column}
  k: {thing: furniture, model: fallen-column}
  O: {thing: building, model: obelisk}
  S: {thing: furniture, model: ram-statue, facing: east}
  s: {thing: furniture, model: ram-statue, facing: south}
  "*": {thing: ornament, model: sun-mosaic}
  # Things to try.
  p: pot
  u: water-pot
  v: vane
  n: cracked-wall
  c: crate
  m: metal-crate
  o: boulder
  ",": dry-grass
  P: {thing: tree, model: pine}
  U: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
  # What comes back, from the door toward the colossus.
  t: [{thing: dead-tree, when: not here.1}, {thing: tree, model: maple, when: here.1}]
  y: [{thing: dead-tree, when: not here.3}, {thing: tree, model: maple, when: here.3}]
  z: [{thing: dead-tree, when: not here.5}, {thing: tree, model: oak, when: here.5}]
  a: [{thing: ornament, model: blight-patch, when: not here.1}, {thing: ornament, model: flower-bed, when: here.1}]
  d: [{thing: ornament, model: blight-patch, when: not here.3}, {thing: ornament, model: flower-bed, when: here.3}]
  e: [{thing: ornament, model: blight-patch, when: not here.5}, {thing: ornament, model: flower-bed, when: here.5}]
  h: [{thing: ornament, model: blight-patch, when: not won.old-friend}, {thing: ornament, model: flower-bed, when: won.old-friend}]
  "'": {thing: ornament, model: blight-patch, when: not won.old-friend}
  "!": [{thing: furniture, model: dark-lamp-post, when: not here.1}, {thing: furniture, model: lamp-post, when: here.1}]
  "?": [{thing: furniture, model: dark-lamp-post, when: not here.3}, {thing: furniture, model: lamp-post, when: here.3}]
  ";": [{thing: furniture, model: dark-lamp-post, when: not here.5}, {thing: furniture, model: lamp-post, when: here.5}]
  w: {thing: sheep, when: here.3}
  q: {thing: sheep, when: won.old-friend}
paths:
  old-friend: ["walk 10,11", "cast frost 10,10", "strike 10,10", wait 1]
  ruins-far-crystal:
    - walk 28,29
    - cast frost 29,29
    - cast whirlwind 34,29
    - wait 2
    - cast firebolt 34,29
    - wait 1.5
    - cast firebolt 34,29
    - wait until cured
    - wait 1
    - walk 26,33
  ruins-cistern:
    - lift 18,20
    - walk 15,19
    - drop 15,18
    - walk 20,18
    - cast spark 18,18
    - wait 1.5
    - walk 19,16
  ruins-vault:
    - walk 8,18
    - cast gust gas
    - wait 2
    - cast firebolt gas
    - wait 2
    - walk 0,18
scenes:
  ruins-arrival:
    steps:
      - add ram wild-ram 10,8
      - wait 0.4
      - zoom 0.8
      - look 9,5
      - wait 2.2
      - look 9,7
      - toss ram 10,11
      - jolt ram
      - give offering-a struck
      - give offering-b struck
      - give offering-c struck
      - wait 0.3
      - add blight-a blight 9,10
      - add blight-b blight 10,10
      - add blight-c blight 11,10
      - say ram blight broken
      - toss ram 10,7
      - remove ram
      - zoom 1
      - follow hero
      - wait 1.5
  found-whirlwind:
    when: has.whirlwind
    steps:
      - zoom 1.6
      - sparkle hero
      - say hero campfire whirlwind to brazier
      - zoom 1.3
      - look 14,25
      - cast whirlwind 14,21
      - wait 2.6
  found-firebolt:
    when: has.firebolt
    steps:
      - zoom 1.6
      - sparkle hero
      - say hero firebolt-shrine to brazier
      - zoom 1.3
      - look 30,10
      - cast firebolt 32,10
      - wait 2.6
  ruins-finale-opens:
    when: [here.5, not won.old-friend]
    steps:
      - zoom 0.9
      - look 9,5
      - wait 1
      - sparkle finale
      - wait 2
  ruins-restored:
    when: won.old-friend
    bright: true
    then: village
    steps:
      - zoom 0.85
      - look 9,5
      - add ram wild-ram 11,11
      - dress ram calm-ram
      - wait 0.5
      - sparkle head
      - wait 1.3
      - look 10,11
      - zoom 1.4
      - walk 9,11
      - sparkle ram
      - meanwhile say ram heart
      - wait 1.4
      - meanwhile say hero great-hearth
      - follow hero
      - meanwhile walk 9,14
      - move ram 10,13
