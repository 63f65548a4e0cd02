# The hub: six paths run from the great hearth to six doors, and the village wakes as its embers come home.
# What is there "when: not seen.opening" is the village as it was, which only the opening shows.
format: 1
name: Emberfen
theme: meadow
ground: |
  ............gssg............
  ...........gssssg...........
  ...........gssssg...........
  ......gg....sssg............
  ....ggggg....ss.............
  ...gggggggg..ss..gg.........
  ...ggggggggggddggggg..ggg...
  ....gggggggggddggggg.ggggg..
  ....ggggdggggddgggg..gggggg.
  .....gggddddddddddg..gdggg..
  .gg..gggdggggddgggg..dddg...
  gggg..ggdgggsssssgg..ddg....
  gssg..ggdggsssssssg..dd.....
  gsssssdddddsssssssddddd.....
  gsssssdddddsssssssddddd..gg.
  .ggg..gggdgsssssssggg...gggg
  ......gggdgsssssssggg.gggggg
  .....ggggdgdsssssdddgggffdgg
  .....ggggdgddgddgdddddddddfg
  .....ggggggddgddgggdddddddfg
  ......gggggddgddgggggggffffg
  ...ss....ggddgddggwggggggggg
  ..siisssssdddgddgwwwwfg.gg..
  .siissssssddd.ssgwwwwgg.....
  .siiiss...gg..ss.gwwfg......
  ..siis......ggssggggg.......
  ...ss......ggsssffg.........
  ...........ggssfffg.........
  ............gggggg..........
heights: |
  1111111111114444111111111111
  1111111111144444411111111111
  1111111111144444411111111111
  1111114411114444111111111111
  1111444441111441111111111111
  1114444444411441133111111111
  1114444444433333333311233111
  1111444444333333333312233311
  1111444433333333333112222331
  1111143333333333333112222211
  1441133333322222222112222111
  4444113333222222222112221111
  4444113333222222222112211111
  4444443333222222222222211111
  4444443333222222222222211111
  1444113333222222222221111111
  1111113333222222222221111111
  1111133333222222222211111111
  1111133333222222222211111111
  1111133333222222222211111111
  1111113333222222211111111111
  1113311112222211111111111111
  1133333332222211111111111111
  1333333332222111111111111111
  1333333111221111111111111111
  1133331111111111111111111111
  1113311111111111111111111111
  1111111111111111111111111111
  1111111111111111111111111111
things: |
  ............J..P............
  ...........P.6..............
  ................P...........
  ......TT...._...............
  ....T&..T...................
  ...T&D&.sh.......TT.........
  ...T.-.k.=h&T//........T....
  .......z.=&B&...+++V..O.O...
  ....Tz==/..-%..%+L+.......T.
  ......&......(....d..%1..s..
  .!...&C|..X[j//9.Sp..?......
  U..U..&..G]*m.x.a.*....%....
  ......GG.%0y...xR.7..x......
  .5..../.../..+++.yx.........
  ....../..)/..+H+..........w.
  .U.....&..i..+++...8v.......
  ......&A|.Z.b....@.W*......w
  .....T.&.npf...e......lrr2..
  .......&%.p..*..*c../.......
  .....T&M&hY..G..ggg./.......
  .......-ph...G{.gt.F.t.rr.r.
  ...N.....l%..G//.....o......
  ..N..4.../...l..K....rz..^..
  .N......./.........u..^.....
  .I........==.....^..r.......
  .....I......q...l^..........
  ...I.......Q.3..~.^.........
  ...........Q...~.~^.........
  ..............^..^..........
legend:
  # The doors, clockwise from the east.
  1: {thing: door, id: meadow-door, leads: meadow, facing: south}
  2: {thing: door, id: fen-door, leads: fen, facing: south, opens: won.rolling-stones}
  3: {thing: door, id: springs-door, leads: springs, facing: east, opens: won.last-breath}
  4: {thing: door, id: glacier-door, leads: glacier, facing: east, opens: won.all-steamed-up}
  5: {thing: door, id: storm-door, leads: storm, facing: east, opens: won.wait-for-me}
  6: {thing: door, id: ruins-door, leads: ruins, facing: south, opens: won.eye-of-the-storm}
  # The hearth lights one bowl for each island. It has no body, so that embers land in it; its footings keep the hero out.
  H:
    - {thing: ornament, model: great-hearth, id: hearth, when: {any: [not seen.opening, seen.homecoming]}}
    - {thing: ornament, model: broken-hearth, id: hearth-0, when: [seen.opening, not seen.home-from-meadow, not won.last-breath]}
    - {thing: ornament, model: village-ember, id: first-ember, when: [seen.opening, embers.1, not seen.home-from-meadow, not won.last-breath]}
    - {thing: ornament, model: village-hearth-1, id: hearth-1, when: [seen.opening, {any: [seen.home-from-meadow, won.last-breath]}, not seen.home-from-fen, not won.all-steamed-up]}
    - {thing: ornament, model: mending-hearth, id: hearth-2, when: [seen.opening, {any: [seen.home-from-fen, won.all-steamed-up]}, not seen.home-from-springs, not won.wait-for-me]}
    - {thing: ornament, model: village-hearth-3, id: hearth-3, when: [seen.opening, {any: [seen.home-from-springs, won.wait-for-me]}, not seen.home-from-glacier, not won.eye-of-the-storm]}
    - {thing: ornament, model: kindled-hearth, id: hearth-4, when: [seen.opening, {any: [seen.home-from-glacier, won.eye-of-the-storm]}, not seen.home-from-storm, not won.old-friend]}
    - {thing: ornament, model: village-hearth-5, id: hearth-5, when: [seen.opening, {any: [seen.home-from-storm, won.old-friend]}, not seen.homecoming]}
    - {thing: ornament, model: village-blaze, when: seen.homecoming}
  "+": footing
  # What each of the first five finales brings, in order. Its scene makes the change.
  L:
    - {thing: building, model: dark-longhouse, id: dull-longhouse, when: [seen.opening, not seen.home-from-meadow, not won.last-breath]}
    - {thing: building, model: longhouse, id: longhouse, when: {any: [not seen.opening, seen.home-from-meadow, won.last-breath]}}
  S:
    - {thing: building, model: village-shut-stall, id: dull-stall-1, when: [seen.opening, not seen.home-from-fen, not won.all-steamed-up]}
    - {thing: building, model: stall, id: stall-1, when: {any: [not seen.opening, seen.home-from-fen, won.all-steamed-up]}}
  Z:
    - {thing: building, model: village-shut-stall, id: dull-stall-2, facing: east, when: [seen.opening, not seen.home-from-fen, not won.all-steamed-up]}
    - {thing: building, model: stall, id: stall-2, facing: east, when: {any: [not seen.opening, seen.home-from-fen, won.all-steamed-up]}}
  X:
    - {thing: tree, model: dead-tree, id: dull-cherry-1, when: [seen.opening, not seen.home-from-springs, not won.wait-for-me]}
    - {thing: tree, model: cherry, id: cherry-1, when: {any: [not seen.opening, seen.home-from-springs, won.wait-for-me]}}
  Y:
    - {thing: tree, model: dead-tree, id: dull-cherry-2, when: [seen.opening, not seen.home-from-springs, not won.wait-for-me]}
    - {thing: tree, model: cherry, id: cherry-2, when: {any: [not seen.opening, seen.home-from-springs, won.wait-for-me]}}
  V:
    - {thing: tree, model: dead-tree, id: dull-cherry-3, when: [seen.opening, not seen.home-from-springs, not won.wait-for-me]}
    - {thing: tree, model: cherry, id: cherry-3, when: {any: [not seen.opening, seen.home-from-springs, won.wait-for-me]}}
  M:
    - {thing: building, model: still-mill, id: dull-mill, when: [seen.opening, not seen.home-from-glacier, not won.eye-of-the-storm]}
    - {thing: building, model: mill, id: mill, when: {any: [not seen.opening, seen.home-from-glacier, won.eye-of-the-storm]}}
  "(":
    - {thing: ornament, model: village-poles, id: dull-bunting-1, facing: south, when: [seen.opening, not seen.home-from-storm, not won.old-friend]}
    - {thing: ornament, model: village-bunting, id: bunting-1, facing: south, when: {any: [not seen.opening, seen.home-from-storm, won.old-friend]}}
  ")":
    - {thing: ornament, model: village-poles, id: dull-bunting-2, facing: east, when: [seen.opening, not seen.home-from-storm, not won.old-friend]}
    - {thing: ornament, model: village-bunting, id: bunting-2, facing: east, when: {any: [not seen.opening, seen.home-from-storm, won.old-friend]}}
  "{":
    - {thing: ornament, model: village-poles, id: dull-bunting-3, facing: south, when: [seen.opening, not seen.home-from-storm, not won.old-friend]}
    - {thing: ornament, model: village-bunting, id: bunting-3, facing: south, when: {any: [not seen.opening, seen.home-from-storm, won.old-friend]}}
  # What comes back ember by ember.
  A:
    - {thing: building, model: dark-cottage, facing: east, when: [seen.opening, not embers.1]}
    - {thing: building, model: village-gold-cottage, id: cottage-1, facing: east, when: {any: [not seen.opening, embers.1]}}
  B:
    - {thing: building, model: dark-cottage, when: [seen.opening, not embers.9]}
    - {thing: building, model: village-blue-cottage, id: cottage-2, when: {any: [not seen.opening, embers.9]}}
  C:
    - {thing: building, model: dark-cottage, facing: east, when: [seen.opening, not embers.16]}
    - {thing: building, model: cottage, id: cottage-3, facing: east, when: {any: [not seen.opening, embers.16]}}
  D:
    - {thing: building, model: dark-cottage, when: [seen.opening, not embers.26]}
    - {thing: building, model: village-gold-cottage, id: cottage-4, when: {any: [not seen.opening, embers.26]}}
  7:
    - {thing: furniture, model: dark-lamp-post, when: [seen.opening, not embers.1]}
    - {thing: furniture, model: lamp-post, id: lamp-1, when: {any: [not seen.opening, embers.1]}}
  8:
    - {thing: furniture, model: dark-lamp-post, when: [seen.opening, not embers.1]}
    - {thing: furniture, model: lamp-post, id: lamp-2, when: {any: [not seen.opening, embers.1]}}
  9:
    - {thing: furniture, model: dark-lamp-post, when: [seen.opening, not embers.3]}
    - {thing: furniture, model: lamp-post, id: lamp-3, when: {any: [not seen.opening, embers.3]}}
  i:
    - {thing: furniture, model: dark-lamp-post, when: [seen.opening, not embers.3]}
    - {thing: furniture, model: lamp-post, id: lamp-4, when: {any: [not seen.opening, embers.3]}}
  j:
    - {thing: furniture, model: dark-lamp-post, when: [seen.opening, not embers.5]}
    - {thing: furniture, model: lamp-post, id: lamp-5, when: {any: [not seen.opening, embers.5]}}
  0:
    - {thing: furniture, model: dark-lamp-post, when: [seen.opening, not embers.5]}
    - {thing: furniture, model: lamp-post, id: lamp-6, when: {any: [not seen.opening, embers.5]}}
  l:
    - {thing: furniture, model: dark-lamp-post, when: [seen.opening, not embers.18]}
    - {thing: furniture, model: lamp-post, when: {any: [not seen.opening, embers.18]}}
  g:
    - {thing: ornament, model: bare-garden, when: [seen.opening, not embers.3]}
    - {thing: ornament, model: garden, when: {any: [not seen.opening, embers.3]}}
  G:
    - {thing: ornament, model: bare-garden, when: [seen.opening, not embers.13]}
    - {thing: ornament, model: garden, when: {any: [not seen.opening, embers.13]}}
  x: {thing: ornament, model: blight-patch, when: [seen.opening, not embers.2]}
  "*":
    - {thing: ornament, model: blight-patch, when: [seen.opening, not embers.6]}
    - {thing: ornament, when: {any: [not seen.opening, embers.6]}}
  "%": {thing: ornament, when: {any: [not seen.opening, embers.11]}}
  h: {thing: furniture, model: beehive, when: {any: [not seen.opening, embers.20]}}
  s: {thing: sheep, when: {any: [not seen.opening, embers.14]}}
  z: {thing: sheep, when: {any: [not seen.opening, embers.24]}}
  u: {thing: ornament, model: village-ducks, when: {any: [not seen.opening, embers.33]}}
  R: {thing: wild-ram, model: calm-ram, when: seen.homecoming}
  y: {thing: sheep, when: seen.homecoming}
  # The fenfolk sleep until their ember comes home.
  e:
    - {thing: fenfolk, model: fenfolk-elder, id: elder, roam: 0, says: ember to great-hearth, when: [seen.opening, not seen.homecoming]}
    - {thing: fenfolk, model: fenfolk-elder, says: great-hearth heart, when: seen.homecoming}
  a:
    - {thing: fenfolk, model: village-red-fenfolk, sleeps: true, says: sleep, when: [seen.opening, not embers.1]}
    - {thing: fenfolk, model: village-red-fenfolk, id: lookout, says: blighted-ram alarm, route: ["16,11", "19,13"], when: [seen.opening, embers.1, not seen.homecoming]}
    - {thing: fenfolk, model: village-red-fenfolk, says: calm-ram heart, route: ["16,11", "19,13"], when: seen.homecoming}
  b:
    - {thing: fenfolk, model: fenfolk-child, sleeps: true, says: sleep, when: [seen.opening, not embers.2]}
    - {thing: fenfolk, model: fenfolk-child, id: child-1, says: hero heart, follows: true, when: [seen.opening, embers.2]}
  c:
    - {thing: fenfolk, sleeps: true, says: sleep, when: [seen.opening, not embers.4]}
    - {thing: fenfolk, id: gardener, says: ember to garden, route: ["16,18", "13,18", "12,20"], when: [seen.opening, embers.4]}
  d:
    - {thing: fenfolk, model: village-blue-fenfolk, sleeps: true, says: sleep, when: [seen.opening, not embers.8]}
    - {thing: fenfolk, model: village-blue-fenfolk, id: cook, says: waygate to ember, route: ["17,9", "12,9", "15,11"], when: [seen.opening, embers.8]}
  f:
    - {thing: fenfolk, model: village-red-fenfolk, sleeps: true, says: sleep, when: [seen.opening, not embers.12]}
    - {thing: fenfolk, model: village-red-fenfolk, id: grocer, says: blight-patch to blighted-ram, route: ["11,15", "12,12", "11,17"], when: [seen.opening, embers.12, not seen.homecoming]}
    - {thing: fenfolk, model: village-red-fenfolk, says: stall heart, route: ["11,15", "12,12", "11,17"], when: seen.homecoming}
  k:
    - {thing: fenfolk, sleeps: true, says: sleep, when: [seen.opening, not embers.15]}
    - {thing: fenfolk, id: shepherd, says: sheep question, route: ["7,6", "8,10", "9,12"], when: [seen.opening, embers.15, not seen.homecoming]}
    - {thing: fenfolk, says: sheep heart, route: ["7,6", "8,10", "9,12"], when: seen.homecoming}
  m:
    - {thing: fenfolk, model: fenfolk-child, sleeps: true, says: sleep, when: [seen.opening, not embers.19]}
    - {thing: fenfolk, model: fenfolk-child, id: child-2, says: calm-ram question, follows: true, when: [seen.opening, embers.19, not seen.homecoming]}
    - {thing: fenfolk, model: fenfolk-child, says: calm-ram heart, follows: true, when: seen.homecoming}
  n:
    - {thing: fenfolk, model: village-blue-fenfolk, sleeps: true, says: sleep, when: [seen.opening, not embers.23]}
    - {thing: fenfolk, model: village-blue-fenfolk, id: miller, says: ember to mill, route: ["9,18", "9,15", "11,13"], when: [seen.opening, embers.23]}
  o:
    - {thing: fenfolk, sleeps: true, says: sleep, when: [seen.opening, not embers.29]}
    - {thing: fenfolk, id: fisher, says: great-hearth heart, route: ["21,21", "17,21"], when: [seen.opening, embers.29]}
  # A taste of each island.
  O: {thing: tree, model: oak}
  w: {thing: tree, model: willow}
  r: {thing: ornament, model: village-reeds}
  "~": {thing: ornament, model: village-steam}
  q: {thing: tree, model: red-acer}
  Q: {thing: tree, model: bamboo}
  I: {thing: furniture, model: village-ice}
  N: {thing: tree, model: snow-fir}
  "!": {thing: furniture, model: village-rod}
  U: {thing: furniture, model: standing-stone}
  P: {thing: furniture, model: village-pillar}
  "_": {thing: furniture, model: village-drum}
  J: {thing: tree, model: cypress}
  # Always there.
  "/": stairs
  T: tree
  "&": [footing, {thing: ornament, model: village-bush}]
  "-": [footing, {thing: ornament, model: village-doorstep}]
  "|": [footing, {thing: ornament, model: village-doorstep, facing: east}]
  "=": fence
  "^": {thing: furniture, model: village-rocks}
  W: furniture
  "[": {thing: furniture, model: bench}
  "]": {thing: furniture, model: bench, facing: east}
  "?": {thing: signpost, says: waygate to ember}
  F: campfire
  t: branch
  p: pot
  v: water-pot
  K: crate
scenes:
  # The hearth is broken, and the hero is asked to bring its embers back.
  opening:
    bright: true
    steps:
      - look 14,14
      - zoom 1.3
      - add old fenfolk 15,17
      - dress old fenfolk-elder
      - add red fenfolk 16,12
      - dress red village-red-fenfolk
      - add blue fenfolk 11,13
      - dress blue village-blue-fenfolk
      - add plain fenfolk 12,15
      - add tot fenfolk 12,17
      - dress tot fenfolk-child
      - add mite fenfolk 16,14
      - dress mite fenfolk-child
      - meanwhile say plain great-hearth heart
      - meanwhile move tot 14,16
      - meanwhile toss mite 16,14
      - wait 0.4
      - meanwhile toss red 16,12
      - wait 0.4
      - meanwhile toss mite 16,14
      - meanwhile toss blue 11,13
      - wait 0.9
      # The ram.
      - add ram wild-ram 14,5
      - look 14,11
      - rush ram 14,9
      - jolt ram
      - meanwhile say red alarm
      - wait 1
      - look 14,14
      - rush ram 14,12
      - jolt ram
      - dress hearth broken-hearth
      - sparkle hearth
      - zoom 0.62
      - meanwhile toss red 17,11
      - meanwhile toss blue 10,13
      - meanwhile toss plain 11,15
      - meanwhile toss tot 14,18
      - meanwhile toss mite 17,14
      # An ember flies to each door, and the village goes dark.
      - add e1 ember 14,14
      - dress e1 village-ember
      - meanwhile toss e1 22,9
      - add e2 ember 14,14
      - dress e2 village-ember
      - meanwhile toss e2 25,17
      - add e3 ember 14,14
      - dress e3 village-ember
      - meanwhile toss e3 13,26
      - add e4 ember 14,14
      - dress e4 village-ember
      - meanwhile toss e4 5,22
      - add e5 ember 14,14
      - dress e5 village-ember
      - meanwhile toss e5 1,13
      - add e6 ember 14,14
      - dress e6 village-ember
      - meanwhile toss e6 13,1
      - dress lamp-1 dark-lamp-post
      - dress lamp-2 dark-lamp-post
      - dress lamp-3 dark-lamp-post
      - dress lamp-4 dark-lamp-post
      - dress lamp-5 dark-lamp-post
      - dress lamp-6 dark-lamp-post
      - wait 0.6
      - dress longhouse dark-longhouse
      - dress stall-1 village-shut-stall
      - dress stall-2 village-shut-stall
      - dress cherry-1 dead-tree
      - dress cherry-2 dead-tree
      - dress cherry-3 dead-tree
      - dress bunting-1 village-poles
      - dress bunting-2 village-poles
      - dress bunting-3 village-poles
      - wait 0.4
      - dress mill still-mill
      - dress cottage-1 dark-cottage
      - dress cottage-2 dark-cottage
      - dress cottage-3 dark-cottage
      - dress cottage-4 dark-cottage
      - wait 0.9
      - sparkle e1
      - remove e1
      - sparkle e2
      - remove e2
      - sparkle e3
      - remove e3
      - sparkle e4
      - remove e4
      - sparkle e5
      - remove e5
      - sparkle e6
      - remove e6
      - follow ram
      - zoom 1
      - wait 0.3
      - toss ram 19,13
      - jolt ram
      - toss ram 22,9
      - remove ram
      # The last ember.
      - meanwhile move red 17,12
      - meanwhile move blue 11,13
      - meanwhile move plain 12,15
      - meanwhile move tot 13,16
      - meanwhile move mite 16,14
      - look 16,16
      - zoom 1.45
      - wait 0.5
      - add last ember 14,14
      - dress last village-ember
      - toss last 17,17
      - sparkle last
      - meanwhile move old 16,17
      - wait 0.3
      - say old ember to great-hearth
      - meanwhile toss last 17,16
      - wait 0.6
      - sparkle hero
      - remove last
      - look 20,12
      - zoom 1.1
      - meanwhile say hero waygate to ember
      - wait 1.1
      - sparkle meadow-door
      - wait 1.3
  # For a player who comes home early, with the first embers.
  first-embers:
    when: [embers.1, not won.rolling-stones]
    steps:
      - remove first-ember
      - look 18,12
      - zoom 1.1
      - wait 0.4
      - add e1 ember 22,10
      - dress e1 village-ember
      - look 14,14
      - toss e1 14,14
      - sparkle hearth-0
      - meanwhile say elder hero heart
      - wait 2.4
      - say elder ember ember ember to great-hearth
  # The longhouse wakes.
  home-from-meadow:
    when: [won.rolling-stones, not won.last-breath]
    steps:
      - zoom 1.1
      - wait 0.4
      - add e1 ember 22,10
      - dress e1 village-ember
      - meanwhile toss e1 14,14
      - wait 0.2
      - add e2 ember 22,10
      - dress e2 village-ember
      - meanwhile toss e2 14,14
      - look 14,14
      - wait 0.2
      - add e3 ember 22,10
      - dress e3 village-ember
      - toss e3 14,14
      - remove e1
      - remove e2
      - remove e3
      - remove first-ember
      - dress hearth-0 village-hearth-1
      - sparkle hearth-0
      - wait 0.6
      - look 15,11
      - zoom 0.95
      - wait 0.4
      - dress dull-longhouse longhouse
      - sparkle dull-longhouse
      - wait 1.1
      - look 25,17
      - zoom 1.2
      - wait 1
      - sparkle fen-door
      - wait 1
  # The stalls open.
  home-from-fen:
    when: [won.last-breath, not won.all-steamed-up]
    steps:
      - zoom 1.1
      - wait 0.4
      - add e1 ember 25,18
      - dress e1 village-ember
      - meanwhile toss e1 14,14
      - wait 0.2
      - add e2 ember 25,18
      - dress e2 village-ember
      - meanwhile toss e2 14,14
      - look 14,14
      - wait 0.2
      - add e3 ember 25,18
      - dress e3 village-ember
      - toss e3 14,14
      - remove e1
      - remove e2
      - remove e3
      - dress hearth-1 mending-hearth
      - sparkle hearth-1
      - wait 0.6
      - look 14,14
      - zoom 0.95
      - wait 0.4
      - dress dull-stall-1 stall
      - sparkle dull-stall-1
      - dress dull-stall-2 stall
      - sparkle dull-stall-2
      - wait 1.1
      - look 13,26
      - zoom 1.2
      - wait 1
      - sparkle springs-door
      - wait 1
  # The cherry trees flower.
  home-from-springs:
    when: [won.all-steamed-up, not won.wait-for-me]
    steps:
      - zoom 1.1
      - wait 0.4
      - add e1 ember 14,26
      - dress e1 village-ember
      - meanwhile toss e1 14,14
      - wait 0.2
      - add e2 ember 14,26
      - dress e2 village-ember
      - meanwhile toss e2 14,14
      - look 14,14
      - wait 0.2
      - add e3 ember 14,26
      - dress e3 village-ember
      - toss e3 14,14
      - remove e1
      - remove e2
      - remove e3
      - dress hearth-2 village-hearth-3
      - sparkle hearth-2
      - wait 0.6
      - look 13,13
      - zoom 0.95
      - wait 0.4
      - dress dull-cherry-1 cherry
      - sparkle dull-cherry-1
      - dress dull-cherry-2 cherry
      - sparkle dull-cherry-2
      - dress dull-cherry-3 cherry
      - sparkle dull-cherry-3
      - wait 1.1
      - look 5,22
      - zoom 1.2
      - wait 1
      - sparkle glacier-door
      - wait 1
  # The mill turns.
  home-from-glacier:
    when: [won.wait-for-me, not won.eye-of-the-storm]
    steps:
      - zoom 1.1
      - wait 0.4
      - add e1 ember 6,22
      - dress e1 village-ember
      - meanwhile toss e1 14,14
      - wait 0.2
      - add e2 ember 6,22
      - dress e2 village-ember
      - meanwhile toss e2 14,14
      - look 14,14
      - wait 0.2
      - add e3 ember 6,22
      - dress e3 village-ember
      - toss e3 14,14
      - remove e1
      - remove e2
      - remove e3
      - dress hearth-3 kindled-hearth
      - sparkle hearth-3
      - wait 0.6
      - look 10,17
      - zoom 0.95
      - wait 0.4
      - dress dull-mill mill
      - sparkle dull-mill
      - wait 1.1
      - look 1,13
      - zoom 1.2
      - wait 1
      - sparkle storm-door
      - wait 1
  # The bunting is hung.
  home-from-storm:
    when: [won.eye-of-the-storm, not won.old-friend]
    steps:
      - zoom 1.1
      - wait 0.4
      - add e1 ember 2,13
      - dress e1 village-ember
      - meanwhile toss e1 14,14
      - wait 0.2
      - add e2 ember 2,13
      - dress e2 village-ember
      - meanwhile toss e2 14,14
      - look 14,14
      - wait 0.2
      - add e3 ember 2,13
      - dress e3 village-ember
      - toss e3 14,14
      - remove e1
      - remove e2
      - remove e3
      - dress hearth-4 village-hearth-5
      - sparkle hearth-4
      - wait 0.6
      - look 14,14
      - zoom 0.95
      - wait 0.4
      - dress dull-bunting-1 village-bunting
      - sparkle dull-bunting-1
      - dress dull-bunting-2 village-bunting
      - sparkle dull-bunting-2
      - dress dull-bunting-3 village-bunting
      - sparkle dull-bunting-3
      - wait 1.1
      - look 13,1
      - zoom 1.2
      - wait 1
      - sparkle ruins-door
      - wait 1
  # The last ember, and the ram, come home.
  homecoming:
    when: won.old-friend
    bright: true
    then: ending
    steps:
      - follow hero
      - zoom 1.25
      - meanwhile say hero ember to great-hearth
      - meanwhile move lookout 16,10
      - meanwhile move child-1 13,17
      - meanwhile move gardener 11,17
      - meanwhile move grocer 11,16
      - meanwhile move miller 11,14
      - meanwhile move elder 15,17
      - meanwhile rush cook 13,11
      - meanwhile rush shepherd 11,12
      - meanwhile rush child-2 16,16
      - meanwhile rush fisher 12,13
      - wait 0.6
      - walk 14,11
      - walk 17,14
      - walk 17,16
      - look 15,15
      - add last ember 17,16
      - dress last village-ember
      - sparkle last
      - wait 0.5
      - toss last 14,14
      - remove last
      - dress hearth-5 great-hearth
      - add blaze ornament 14,14
      - dress blaze village-blaze
      - jolt blaze
      - sparkle blaze
      - look 14,14
      - zoom 1.05
      - meanwhile toss lookout 16,11
      - meanwhile toss child-1 14,17
      - meanwhile toss gardener 12,17
      - meanwhile toss cook 13,12
      - meanwhile toss grocer 12,16
      - meanwhile toss shepherd 11,13
      - meanwhile toss child-2 16,17
      - meanwhile toss miller 11,15
      - meanwhile toss fisher 12,14
      - meanwhile toss elder 15,17
      - wait 1.6
      # The ram, cured, leads the sheep down from the Ruins.
      - add ram wild-ram 14,5
      - dress ram calm-ram
      - add ewe-1 sheep 13,4
      - add ewe-2 sheep 14,3
      - add lamb sheep 13,3
      - dress lamb lamb
      - follow ram
      - zoom 1.3
      - meanwhile move ewe-1 13,8
      - meanwhile move ewe-2 14,7
      - meanwhile move lamb 13,7
      - meanwhile say lookout alarm
      - move ram 14,9
      - sparkle ram
      - meanwhile say ram heart
      - wait 1.2
      - meanwhile move ram 17,14
      - wait 0.5
      - meanwhile move ewe-1 16,12
      - wait 0.4
      - meanwhile move lamb 18,13
      - wait 0.6
      - meanwhile move ewe-2 15,11
      - wait 2.4
      - look 16,15
      - meanwhile say child-2 calm-ram heart
      - wait 1.4
      # Everybody rejoices, and each door has its light back.
      - meanwhile say elder hero heart
      - meanwhile toss lookout 16,11
      - meanwhile toss gardener 12,17
      - meanwhile toss grocer 12,16
      - meanwhile toss child-2 16,17
      - meanwhile toss fisher 12,14
      - meanwhile toss ewe-1 16,12
      - wait 0.4
      - meanwhile toss child-1 14,17
      - meanwhile toss cook 13,12
      - meanwhile toss shepherd 11,13
      - meanwhile toss miller 11,15
      - meanwhile toss elder 15,17
      - meanwhile toss ewe-2 15,11
      - meanwhile toss lamb 18,13
      - wait 0.5
      - meanwhile toss lookout 16,11
      - meanwhile toss gardener 12,17
      - meanwhile toss grocer 12,16
      - meanwhile toss child-2 16,17
      - meanwhile toss fisher 12,14
      - meanwhile toss ewe-1 16,12
      - meanwhile toss ram 17,14
      - wait 0.4
      - meanwhile toss child-1 14,17
      - meanwhile toss cook 13,12
      - meanwhile toss shepherd 11,13
      - meanwhile toss miller 11,15
      - meanwhile toss elder 15,17
      - meanwhile toss ewe-2 15,11
      - meanwhile toss lamb 18,13
      - wait 1.2
      - look 14,14
      - zoom 0.9
      - sparkle blaze
      - add e1 ember 14,14
      - dress e1 village-ember
      - meanwhile toss e1 22,10
      - add e2 ember 14,14
      - dress e2 village-ember
      - meanwhile toss e2 25,18
      - add e3 ember 14,14
      - dress e3 village-ember
      - meanwhile toss e3 14,26
      - add e4 ember 14,14
      - dress e4 village-ember
      - meanwhile toss e4 6,22
      - add e5 ember 14,14
      - dress e5 village-ember
      - meanwhile toss e5 2,13
      - add e6 ember 14,14
      - dress e6 village-ember
      - meanwhile toss e6 13,2
      - wait 0.6
      - zoom 0.75
      - meanwhile toss lookout 16,11
      - meanwhile toss gardener 12,17
      - meanwhile toss grocer 12,16
      - meanwhile toss child-2 16,17
      - meanwhile toss fisher 12,14
      - meanwhile toss ewe-1 16,12
      - wait 0.5
      - look 11,15
      - zoom 0.6
      - meanwhile toss child-1 14,17
      - meanwhile toss cook 13,12
      - meanwhile toss shepherd 11,13
      - meanwhile toss miller 11,15
      - meanwhile toss elder 15,17
      - meanwhile toss ewe-2 15,11
      - meanwhile toss lamb 18,13
      - wait 0.7
      - sparkle e1
      - sparkle e2
      - sparkle e3
      - sparkle e4
      - sparkle e5
      - sparkle e6
      - wait 2.2
