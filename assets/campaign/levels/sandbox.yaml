# One of everything, and every skill to try on it.
format: 1
name: Sandbox
ground: |
  ..ssssss#sss#ssss.
  .sssssss#sss#sssss
  gsssssss##s##sssss
  gsssssssssssssssss
  ggggddggggggggsssg
  ggggddgggggggggggg
  gggdddddddddddgggg
  ggggddggggggddgggg
  ggggddgggggdddgggg
  gwwfddiiiiggdggggg
  wwwwddggggggdggggg
  fwwfdddddddddggggg
  .ffgggggggggggggg.
heights: |
  ..3333332222222222
  .33333332222222222
  233333332222222222
  222222222222222222
  111111111111111111
  111111111111111111
  111111111111111111
  111111111111111111
  111111111111111111
  111111111111111111
  111111111111111111
  111111111111111111
  111111111111111111
things: |
  ..P.......E.....R.
  .O..r.............
  P.........|.......
  ..oW...^.....=====
  M.S..S..z.v_....w.
  ..................
  ,,,x.....W...===..
  ..,b....m....=l=.P
  f...p.u......===..
  .c...@i....k.>.p..
  ..--......s....*..
  .....L......G.c...
  ..................
legend:
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
  S: {thing: stairs, facing: north}
  "=": fence
  ",": dry-grass
  "-": bridge
  f: campfire
  b: branch
  x: bramble
  p: pot
  u: water-pot
  r: relic
  c: crate
  k: block
  i: ice-block
  o: boulder
  G: gas
  m: spore-cap
  W: cracked-wall
  s: sheep
  w: {thing: watcher, route: ["17,5", "15,4"]}
  l: bloater
  R: {thing: ram, facing: west}
  z: {thing: brazier, sends: lit}
  v: {thing: vane, sends: wind}
  _: {thing: plate, sends: weight}
  "|": {thing: gate, opens: lit}
  ^: {thing: lift, opens: wind, to: 3}
  ">": {thing: fan, facing: east, opens: weight}
  "*": fountain
  L: {thing: launcher, facing: east, opens: weight}
skills: [gust, flame, frost, whirlwind, firebolt]
solution:
  - cast flame 8,4
  - walk 7,3
  - cast gust 10,4
  - lift 4,1
  - walk 10,0
