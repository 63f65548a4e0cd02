# No spell reaches the two islets, but a whirlwind carries whatever it passes through.
format: 1
name: Dust Devil
ground: |
  .gggg.....g#gg.
  ggsssg....sssg.
  gssssg....sssg.
  gg#s##....gss..
  .ggssg.........
  ..gssg.........
  ...sssss.......
  .....gddggggg..
  .gg....dgggsgg.
  gsss...dsgdsdgg
  gsss...ssddddff
  .gs....gggddffw
  ........ggdgfww
heights: |
  .4433.....2122.
  432223....1112.
  422222....1112.
  332222....111..
  .32222.........
  ..2222.........
  ...22111.......
  .....11111111..
  .22....1111111.
  2111...11111111
  2111...11111111
  .11....11111111
  ........1111111
things: |
  .P.O......P.M..
  M..E.......p.P.
  P..............
  .O.|.......B...
  ...............
  ...............
  .....S.........
  ..........===..
  .P.........i...
  O..............
  ..b.....f......
  ..........@....
  ...............
legend:
  f: campfire
  b: {thing: brazier, sends: fire}
  i: ice-block
  B: block
  p: {thing: plate, sends: weight}
  "|": {thing: gate, opens: {all: [fire, weight]}}
  "=": fence
  S: stairs
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost, whirlwind]
needs: [whirlwind, burning, frozen, plate]
solution:
  - walk 9,10
  - cast whirlwind 2,10
  - wait until fire
  - walk 11,9
  - cast whirlwind 11,3
  - wait 2
  - cast whirlwind 11,3
  - wait until weight
  - walk 3,1
traps:
  an empty whirlwind:
    - walk 7,11
    - cast whirlwind 2,10
    - wait 4
    - expect blocked 3,1
