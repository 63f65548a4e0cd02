# Only a frozen relic can be blown down, and the floe that you crossed on is too hard for it to land on.
format: 1
name: A Soft Landing
ground: |
  ...ggssgg.....
  .ggggssggg....
  ggggggsgg.....
  ggggggsdg.....
  ggddddddgggg..
  ggdsssswsddddg
  .gggssswwwgigg
  ..ggwwwwwwgigg
  ...wwwwwwggidg
  ....wwwwwgddd.
  .....www..gdg.
heights: |
  ...442233.....
  .444322233....
  443332222.....
  332222112.....
  321111112222..
  22111131111111
  .1111111111111
  ..111111111111
  ...11111111111
  ....111111111.
  .....111..111.
things: |
  ...P..E.M.....
  .P..O....P....
  O.M...........
  ......S.......
  P.............
  ......r.......
  ..............
  ..............
  ...........I..
  ..............
  ..........@...
legend:
  r: {thing: relic, id: relic}
  I: {thing: ice-block, id: ice}
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, {frost: 1}]
needs: [ice-block, frost, gust]
solution:
  - walk 11,9
  - push north
  - wait 2
  - walk 12,5
  - push west
  - wait 3
  - walk 7,4
  - cast flame ice
  - walk 4,5
  - wait 5
  - cast frost relic
  - cast gust relic
  - wait 2
  - lift relic
  - walk 6,0
alternatives:
  blow the floe out into the lake:
    - walk 11,9
    - push north
    - wait 2
    - walk 12,5
    - push west
    - wait 3
    - walk 7,4
    - cast gust ice
    - walk 4,5
    - cast frost relic
    - cast gust relic
    - wait 2
    - lift relic
    - walk 6,0
traps:
  blow it down from the near side:
    - walk 9,5
    - cast frost relic
    - cast gust relic
    - expect lost
  spend the frost on the crossing:
    - walk 8,5
    - cast frost 7,5
    - walk 4,5
    - cast gust relic
    - wait until calm
    - expect blocked 6,5
  leave the floe where it is:
    - walk 11,9
    - push north
    - wait 2
    - walk 12,5
    - push west
    - wait 3
    - walk 4,5
    - cast frost relic
    - cast gust relic
    - expect lost
