# A river of ice runs from the beacon spire down to a tarn. The path crosses the tarn, climbs the north ridge, crosses the ice and ends at the spire.
format: 1
name: Beacon Tarn
theme: glacier
ground: |
  ....ggg...........................
  ..gggggggg....ggg.................
  .ggggggggggg.gggggg...............
  .gggssssggggggggggggggg...........
  ggggssssiiigggggggggggggg.........
  ggggssssiiiigggggggwwwwggg........
  ggggssssiiiigggggsgwwwwsggg.......
  .gggsssssgiiiggggsggwwgsgggg......
  .gggsssssgiiigdddddddddsgssgg.....
  .gggsssssgiiigdddddddddggssggg..g.
  gggggsssggiiiiddgggggdddddgggg.ggg
  ggggggddddiiiiddgggffdddddgsss.ssg
  .gggggddddgiiiggggggfggddgggg...g.
  .gggggddggggiiiigggsgggddgggg.....
  ggggssddggggiiiiiggsdddddggggggg..
  gggiggddgggggiiiiigggggddgggggggg.
  .ggffgddggggggiiiiwwsggddggsggggg.
  .gwwfgddgggggggiiiwwsggddddsggggg.
  ggggggddddgggggiiiwwwwwdddgiiig...
  gggsssdddggggggwwwwgwwwgddsiiiw...
  ggggdddddgggggwwwwggswwwddgiiiw...
  .gggddggdddggfwwwwsggwwwddgwww....
  gsssddggdddggwwwwwwwwwwwwwwwwww...
  ggggggggggsggfwwwwwwwwwwwwwwwww...
  .gggggggggsggfwwwwwwwwwgddgww.....
  ..ggggggggddggfwwwwwgsggddgg......
  ...ggggsssddgggwwwwgddddddgg......
  ....gggsssddddsssssdddddggg.......
  .....ggsssddddgwwwfggggddg.....gg.
  ......ggggggggwwwwffggggssssssssg.
  .......gggggg..wwwffg.ggss.....g..
  ........ggg.....wwg.....g.........
heights: |
  ....777...........................
  ..77766666....666.................
  .77666665555.666555...............
  .7664444455555555544444...........
  7664444444455444433334444.........
  76544444444444333333333344........
  665444444444333333333333333.......
  .654444444333333333333333333......
  .5544444443333333333333322222.....
  .55444444433333333333332222222..2.
  655444444333333333222222222222.222
  654433333333333322222222222222.222
  .5443333333333222222222222222...2.
  .5433333333322222222222222222.....
  55433333333322222222222222221111..
  544333333332222222222222221111111.
  .44333333332222222111112211111111.
  .43333333322222111111111111111111.
  4433333333222211111111111111111...
  4333333332222111111111111111111...
  4333333322221111111111111111111...
  .33333322222111111111111111111....
  3333332222211111111111111111111...
  3333322222111111111111111111111...
  .3332222211111111111111111111.....
  ..22222211111111111111111111......
  ...2222111111111111111111111......
  ....22111111111111111111111.......
  .....111111111111111111111.....11.
  ......111111111111111111111111111.
  .......111111..111111.1111.....1..
  ........111.....111.....1.........
things: |
  ....P.............................
  ...P.LC.P......P..................
  ..C........P..C.P.P...............
  .P.C....CCL..P.....KLP............
  .....+++....YYK.LT.....P..........
  P.P..+A+....C..T........L.........
  .....+++.....Cy..4.....U..P.......
  .P.C......vv.I.:j..u..u.u.Vz......
  ....;.9..C...;.........p.3.Qo.....
  .L.......k......................C.
  P...k....;...........NN....=.....P
  C.K...NN..........C.......=B....b.
  .P.T.;..........,.....j....=......
  ..L.....k.C.vv..,,.7.:...:,,......
  P...5......C...............,.C....
  .K......F.M......O.......M...o.G..
  .P...s..:...I........:j....2.!.+..
  .....k.....T...vvv..B..NN....h....
  P........l..C:....................
  C..6......,,...........d....B.....
  L.x.....Ny,,o.....C._.....j.......
  .....;............a......(........
  .8.....;.................[........
  .....G..s.N=.............]........
  .x...+...=|=.............)........
  ...P.....!..........!1.B...i......
  ....T.......iM.....i......!.......
  ....PL..D@......S.................
  .....P...............h...?.....CY.
  ......o..e..y!......,,,...=J...t..
  .......o,,.f..........,=/=........
  ........,,..............c.........
legend:
  D: {thing: door, leads: village, facing: east}
  S: {thing: shrine, id: frost-shrine, gives: frost, model: frost-shrine}
  1: {thing: arch, leads: first-frost, facing: south}
  2: {thing: arch, leads: slippery-customer, opens: here.1, facing: south}
  3: {thing: arch, leads: stone-soup, opens: here.1, facing: south}
  4: {thing: arch, leads: pot-shots, opens: here.1, facing: south}
  5: {thing: arch, leads: thin-ice, opens: here.1, facing: east}
  6: {thing: arch, leads: soft-landing, opens: here.1, facing: east}
  7: {thing: side-arch, leads: second-thoughts, opens: won.slippery-customer, facing: south}
  8: {thing: side-arch, leads: the-far-side, opens: won.soft-landing, facing: east}
  9: {thing: great-arch, id: finale, leads: wait-for-me, opens: here.5, facing: south}
  # The ram puts out the beacon, and the boulder that it shakes loose breaks the bridge.
  A:
    - {thing: building, id: spire, model: beacon-spire, when: {any: [not seen.glacier-arrival, won.wait-for-me]}}
    - {thing: building, model: dark-beacon-spire, when: [seen.glacier-arrival, not won.wait-for-me]}
  "+": footing
  "[": {thing: bridge, id: far-span, facing: south, when: {any: [not seen.glacier-arrival, here.2]}}
  "]": {thing: bridge, id: near-span, facing: south, when: {any: [not seen.glacier-arrival, here.2]}}
  "(": {thing: ornament, model: bridge-stump, facing: south, when: [seen.glacier-arrival, not here.2]}
  ")": {thing: ornament, model: bridge-stump, facing: north, when: [seen.glacier-arrival, not here.2]}
  # The shortcut
  l: {thing: lever, id: glacier-lever}
  "|": {thing: gate, opens: kept.glacier-lever}
  # The secrets: a stone skates over floes to a plate, a penned one is blown into a crack, and a charged jar is blown to a terminal.
  a: {thing: secret, id: glacier-islet, opens: weight}
  _: {thing: plate, sends: weight}
  b: {thing: secret, id: glacier-crevasse}
  c: {thing: secret, id: glacier-jar, opens: charge}
  t: {thing: terminal, sends: charge, hold: forever}
  "/": {thing: gate, opens: charge}
  J: jar
  "?": {thing: signpost, says: spark-shrine jar to terminal}
  B: block
  # Things to try
  U: {thing: launcher, facing: west, fires: water-pot, reach: 3, opens: trigger}
  p: {thing: plate, sends: trigger}
  f: campfire
  z: {thing: brazier, buffs: [burning]}
  V: vane
  u: water-pot
  o: pot
  x: crate
  I: ice-block
  O: boulder
  ",": dry-grass
  # Scenery
  N: {thing: stairs, facing: north}
  "=": fence
  v: {thing: ornament, model: icefall, facing: south}
  C: {thing: furniture, model: ice-crag}
  Q: {thing: furniture, model: soup-pot}
  P: {thing: tree, model: pine}
  L: {thing: tree, model: maple}
  K: {thing: tree, model: oak}
  # What comes back with the embers
  G: [{thing: building, model: dark-igloo, when: not here.3}, {thing: building, model: igloo, when: here.3}]
  M: {thing: furniture, model: snowman, when: here.1}
  T: [{thing: dead-tree, when: not here.3}, {thing: tree, model: maple, when: here.3}]
  Y: [{thing: dead-tree, when: not here.5}, {thing: tree, model: pine, when: here.5}]
  i: [{thing: furniture, model: dark-lamp-post, when: not here.1}, {thing: furniture, model: lamp-post, when: here.1}]
  j: [{thing: furniture, model: dark-lamp-post, when: not here.3}, {thing: furniture, model: lamp-post, when: here.3}]
  k: [{thing: furniture, model: dark-lamp-post, when: not here.5}, {thing: furniture, model: lamp-post, when: here.5}]
  "!": {thing: ornament, model: blight-patch, when: not here.1}
  ":": {thing: ornament, model: blight-patch, when: not here.3}
  ";": {thing: ornament, model: blight-patch, when: not won.wait-for-me}
  s: sheep
  h: {thing: sheep, when: here.3}
  y: {thing: sheep, when: won.wait-for-me}
  e:
    - {thing: fenfolk, id: elder, model: fenfolk-elder, roam: 0, says: ember to beacon-spire, when: not won.wait-for-me}
    - {thing: fenfolk, model: fenfolk-elder, roam: 0, says: beacon-spire heart, when: won.wait-for-me}
  d:
    - {thing: fenfolk, model: fenfolk-child, sleeps: true, says: sleep, when: not here.1}
    - {thing: fenfolk, model: fenfolk-child, roam: 0, says: frost-shrine block to plate, when: here.1}
  F:
    - {thing: fenfolk, sleeps: true, says: sleep, when: not here.3}
    - {thing: fenfolk, says: lever to waygate, when: here.3}
paths:
  over-the-tarn: ["walk 25,24", "cast frost 25,23", "cast frost 25,22", "walk 25,20"]
  glacier-islet: ["walk 20,16", "cast frost 20,18", "cast frost 20,19", push south, wait until weight, "walk 18,21"]
  back-from-the-islet: ["walk 19,19", "cast frost 18,19", "cast frost 17,19", "walk 13,19"]
  glacier-crevasse: ["walk 25,11", "cast frost 27,11", "cast gust 27,11", wait 3, "walk 32,11"]
  glacier-jar: ["walk 25,29", "cast spark 27,29", "cast gust 27,29", wait until charge, "walk 24,31"]
  glacier-crevasse-from-the-islet:
    ["walk 19,19", "cast frost 18,19", "cast frost 17,19", "walk 13,19",
     "walk 25,11", "cast frost 27,11", "cast gust 27,11", wait 3, "walk 32,11"]
  glacier-jar-from-the-islet:
    ["walk 19,19", "cast frost 18,19", "cast frost 17,19", "walk 13,19",
     "walk 25,29", "cast spark 27,29", "cast gust 27,29", wait until charge, "walk 24,31"]
scenes:
  glacier-arrival:
    steps:
      - look 5,4
      - zoom 1.2
      - add ram wild-ram 7,9
      - wait 0.8
      - rush ram 7,7
      - jolt spire
      - dress spire dark-beacon-spire
      - add stone boulder 9,6
      - wait 0.6
      - meanwhile toss ram 12,0
      - wait 0.6
      - follow stone
      - toss stone 14,14
      - toss stone 25,22
      - look 25,22
      - jolt stone
      - remove far-span
      - remove near-span
      - remove stone
      - wait 1
      - zoom 1
      - follow hero
      - wait 1.2
  found-frost:
    when: has.frost
    steps:
      - zoom 0.65
      - sparkle hero
      - wait 0.8
      - cast frost 16,26
      - cast frost 17,25
      - cast frost 15,25
      - say hero frost-shrine heart
  glacier-finale-opens:
    when: [here.5, not won.wait-for-me]
    steps: ["look 5,7", wait 1, sparkle finale, wait 2]
  glacier-restored:
    when: won.wait-for-me
    bright: true
    then: village
    steps:
      - look 5,4
      - zoom 1.2
      - dress spire dark-beacon-spire
      - add ram wild-ram 9,6
      - wait 1
      - dress spire beacon-spire
      - sparkle spire
      - sparkle finale
      - say ram alarm
      - rush ram 11,5
      - toss ram 13,0
      - sparkle spire
      - wait 1
