# A ring of hummocks and causeways round a mere. The walk goes from the south by the east and north, and then in to the toadstool.
format: 1
name: Lantern Mere
theme: fen
ground: |
  ..gggggggg..ggg..ggg...............
  .ggwwwwwggggggggggggwwwwwgg........
  .gwswwswggggsssgggggwwwwwgg........
  .gwwwwwwggggsssgggggwwswwgggsg.....
  ggwwwwswgddgsgggsssgwwwwwggssg.....
  ggwwwwwwgddgdggggddgwwwwwgggsgg....
  gggsssddddddddsdddddfgggggggggg...g
  .gggggddddddddsdddddfddgggggggw...s
  .gggsdddggggggggggggfdddssggggws...
  .gggsddgggggwwwgggggfgdddddgggws...
  .gggsddgggwwwwwwwwwwwgggdddddgww...
  .ggggddggwwwwwwwwwwwwwwggggddg.....
  .ggggddgwwwwwwggggfwwwfwwggddg.ggg.
  ..gggssgwfgwwggggggfwggwwwgssgggsg.
  ..gggddggwgwggggggggwwgwwggddgggsg.
  .ggggddggwfwggggggggfwwwwggddgggsgg
  ggggdddgwwwwggggggggfwwwgssddgfgsgg
  gggggddgwwwwwgssssggfwwwgssddgfgsgg
  gggggddsssffssssssggwwwwgssddgfgsg.
  .ggggddsssffssssssgfwwwwwggddgfgsg.
  .gggggggwwwwwgssssfwwwwwwwgddgwfgg.
  ..ggwwwwwwwwwwswwwwwwwgggwwssww....
  ....wwfggwwwwwswwwwwwgggggwsswgg...
  ...wwwwfwwgwwwswwgwwggsssgwffwg....
  ...wwwwwwgggggswwggwggsssgwffw.....
  ..gwwwwwwgggggsgwwwwwggsggwssw.....
  .ggsswwwwgsssgsgwwswgggdggddswgggg.
  .gggswwwwgsssssgwwwggdddddddwwsssg.
  ggggswswwgsssssssssdddddddffwgsssg.
  .gggwwwwwgggggggwwwgggdddgfffssssg.
  ..ggwwwwwwgggggfwswfggdddgfw.ggggg.
  ...wwwww..ggggffwwwwfggggg....ggg..
  ...........gg...wwww..ggg..........
heights: |
  ..55544444..444..333...............
  .55333333334444433332222233........
  .53333333334444433322222233........
  .53333333334444422222222222232.....
  443333333333333322222222222332.....
  4433333333333332222222222222322....
  4443333333333322222222233322222...1
  .443333333333322222222232222222...2
  .4433333333333322222222222222222...
  .4333333333311122222222222222222...
  .3333333331111111111122222222222...
  .33333333111111111111112222222.....
  .33333331111111111111111122222.111.
  ..33322311111122221111111121121111.
  ..22222221111222222111111111111111.
  .2222222211112222221111111111111111
  22222222111112222221111111111111111
  22222222111112222221111111111111111
  2222222111111122222111111111111111.
  .222222111111111111111111111111111.
  .222222211111111111111111111111111.
  ..22111111111111111111222111111....
  ....1111111111111111122222111111...
  ...1111111211111111122222211111....
  ...111111222111111112222221111.....
  ..2111111211111111111221221111.....
  .221111111111111111111111111111111.
  .211111111111111111111111111111111.
  1111111111111111111111111111111111.
  .111111111111111111111111111111111.
  ..11111111111111111111111111.11111.
  ...11111..1111111111111111....111..
  ...........11...1111..111..........
things: |
  ..MP.O.P.M..M.P...PP...............
  .P....."..nP...M.y........P........
  ...B..B......8..O..."....Y.........
  .O....................E.....M......
  ....~.B..f..^..n.4......"..a.n.....
  PY".....I..K................L......
  ...b.!........<.........,,N........
  .P.===........<........o..........w
  ..O......,zS...p..zI.....3..c......
  .O..5...,,......rn...m.............
  ..y..........."......./............
  .O.m...r...".....~.....,,,.........
  ....................~.".",.......y.
  ..P..^^...m........".My...I^^...f..
  ...n...I..M...___.n......m.........
  .Y........"..._T_..z....".z..p.=%..
  P...6..p..~.nR___.R.h.~........=%..
  .MS....."....I.9..Rn.....2...r.=...
  ++++...<...............*......h=%..
  ..s+z..<.......^...".~.......S.=u..
  ...+...".....l........."..i....""..
  ...+....."~...........===..........
  ....".hYn...*.|.~..*.=...i....n....
  ......."..P.."......M..1.."........
  .........Oy......m..mz...r...".....
  ..O..~..~....p.."......^...........
  .P..e......D....*.j..p.x......WWWO.
  ..m......i.@...i....v..............
  ......%..........G.............7.m.
  ..........Fr..z.....Vp.f...........
  ...."..."....m.".J.h.....?""..z.p..
  ...............".*..".r./..........
  ...................................
legend:
  # The ways in and out, in the order of the walk.
  D: {thing: door, leads: village, facing: south}
  G: {thing: shrine, id: gust-shrine, gives: gust, model: gust-shrine}
  "1": {thing: arch, leads: marsh-breath, facing: south}
  "2": {thing: arch, leads: mind-the-gap, opens: here.1, facing: east}
  "3": {thing: arch, leads: nudge-nudge, opens: here.1, facing: south}
  "4": {thing: arch, leads: in-plain-sight, opens: here.1, facing: south}
  "5": {thing: arch, leads: three-candles, opens: here.1, facing: east}
  "6": {thing: arch, leads: bo-peep, opens: here.1, facing: east}
  "7": {thing: side-arch, leads: knock-three-times, opens: won.marsh-breath, facing: south}
  "8": {thing: side-arch, leads: high-and-dry, opens: won.in-plain-sight, facing: south}
  "9": {thing: great-arch, id: finale, leads: last-breath, opens: here.5, facing: south}
  l: {thing: lever, id: fen-lever}
  "|": {thing: gate, opens: kept.fen-lever, facing: south}
  "^": {thing: stairs, facing: north}
  "<": {thing: stairs, facing: west}
  # The toadstool, and the thorns that the ram knocks out of it.
  T:
    - {thing: building, id: toadstool, model: lantern-toadstool, when: not seen.fen-arrival}
    - {thing: building, model: blighted-toadstool, when: [seen.fen-arrival, not won.last-breath]}
    - {thing: building, id: healed, model: lantern-toadstool, when: won.last-breath}
  "_": footing
  x: {thing: bramble, when: [seen.fen-arrival, not won.marsh-breath]}
  f: campfire
  "?": {thing: signpost, says: gust-shrine campfire to bramble, when: not won.marsh-breath}
  # Things to try the gust on.
  v: {thing: vane, sends: north-jet, hold: 4}
  V: {thing: vane, sends: south-jet, hold: 4}
  j: {thing: fountain, opens: north-jet, facing: west}
  J: {thing: fountain, opens: south-jet, facing: west}
  p: pot
  "/": branch
  # Secrets: a vane just out of reach, three braziers in a pool, and an islet over deep water.
  a: {thing: secret, id: fen-lookout}
  c: crate
  w: {thing: vane, id: far-vane, sends: sea-wind, hold: 8}
  L: {thing: lift, to: 2, opens: sea-wind}
  b: {thing: secret, id: fen-candles}
  "!": {thing: gate, opens: candles, facing: east}
  B: {thing: brazier, sends: candles}
  e: {thing: secret, id: fen-islet}
  "%": gas
  # What hints at each level.
  W: cracked-wall
  u: brazier
  "=": fence
  o: boulder
  ",": dry-grass
  E: {thing: watcher, facing: east}
  "+": wooden-fence
  s: {thing: sheep, model: lamb}
  S: {thing: sheep, when: here.3}
  # Fenfolk, who wake as the embers come back.
  F:
    - {thing: fenfolk, model: fenfolk-elder, says: blighted-toadstool broken, roam: 0, when: not here.1}
    - {thing: fenfolk, model: fenfolk-elder, says: frost-shrine to keepsake, when: here.1}
  K:
    - {thing: fenfolk, model: fenfolk-child, sleeps: true, when: not here.2}
    - {thing: fenfolk, model: fenfolk-child, says: gust-shrine brazier to keepsake, when: here.2}
  "N":
    - {thing: fenfolk, model: fenfolk, sleeps: true, when: not here.1}
    - {thing: fenfolk, model: fenfolk, says: crate to vane, when: here.1}
  # What comes back.
  i:
    - {thing: furniture, model: dark-lamp-post, when: not here.1}
    - {thing: furniture, model: lamp-post, when: here.1}
  I:
    - {thing: furniture, model: dark-lamp-post, when: not here.3}
    - {thing: furniture, model: lamp-post, when: here.3}
  m:
    - {thing: furniture, model: wilted-toadstools, when: not here.1}
    - {thing: furniture, model: toadstools, when: here.1}
  "n":
    - {thing: furniture, model: wilted-toadstools, when: not here.5}
    - {thing: furniture, model: toadstools, when: here.5}
  r:
    - {thing: ornament, model: blight-patch, when: not here.3}
    - {thing: ornament, model: flower-bed, when: here.3}
  R:
    - {thing: ornament, model: blight-patch, when: not won.last-breath}
    - {thing: ornament, model: flower-bed, when: won.last-breath}
  z: {thing: ornament, model: blight-patch, when: not here.2}
  "y":
    - {thing: dead-tree, when: not here.3}
    - {thing: tree, model: maple, when: here.3}
  "Y":
    - {thing: dead-tree, when: not here.5}
    - {thing: tree, model: oak, when: here.5}
  "*": {thing: ornament, model: water-lantern, when: here.1}
  "~": {thing: ornament, model: water-lantern, when: won.last-breath}
  h: {thing: ornament, model: heron, facing: south, when: here.5}
  # What is always there.
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
  '"': {thing: ornament, model: bulrushes}
scenes:
  fen-arrival:
    steps:
      - add ram wild-ram 18,18
      - wait 0.3
      - look 14,14
      - wait 1.9
      - rush ram 17,16
      - jolt ram
      - dress toadstool blighted-toadstool
      - add thorns bramble 17,15
      - meanwhile toss ram 22,14
      - wait 0.9
      - meanwhile toss ram 28,11
      - look 21,23
      - toss thorns 23,26
      - jolt thorns
      - remove ram
      - wait 0.8
      - follow hero
      - wait 1.2
  found-gust:
    when: has.gust
    steps:
      - zoom 1.4
      - sparkle hero
      - say hero gust-shrine heart
      - cast gust 20,28
      - wait 2.2
  fen-finale-opens:
    when: [here.5, not won.last-breath]
    steps:
      - look 15,16
      - wait 1
      - sparkle finale
      - wait 2
  fen-restored:
    when: won.last-breath
    bright: true
    then: village
    steps:
      - look 14,14
      - zoom 0.9
      - add ram wild-ram 18,18
      - wait 0.6
      - sparkle healed
      - wait 0.8
      - sparkle finale
      - meanwhile say ram alarm
      - wait 1.4
      - toss ram 22,14
      - toss ram 24,0
      - wait 0.8
paths:
  marsh-breath: ["walk 17,28", "walk 23,30", "cast gust 23,29", wait 6]
  fen-lookout:
    - walk 28,7
    - push south
    - walk 27,9
    - push east 2
    - wait 2
    - walk 31,8
    - cast gust far-vane
    - walk 28,6
    - walk 28,5
    - wait 9    # the lift goes back up as the vane stops
    - walk 27,4
  fen-candles:
    - walk 10,4
    - cast gust 9,4
    - walk 6,6
    - cast gust 6,4
    - walk 8,2
    - cast gust 6,2
    - wait 2
    - walk 3,6
  fen-islet:
    - walk 9,28
    - cast gust 6,28
    - wait 1
    - cast frost 8,28
    - cast frost 7,28
    - walk 6,28
    - cast frost 5,28
    - walk 4,26
  back from the islet:
    - walk 4,27
    - cast frost 5,28
    - walk 6,28
    - cast frost 7,28
    - cast frost 8,28
    - walk 10,28
