# The relic breaks on anything but water, and the floe that you crossed on lies just where it will fall.
format: 1
name: A Soft Landing
ground: |
  ......sss.....
  ....ggsss.....
  ...ggddsww....
  ..ggddddwww...
  ..gddssswwww..
  ..gssssswwwwgg
  ..ssssswwiiiid
  ....ssswwwwddd
  .....sswwww.dg
  .......www....
heights: |
  ......222.....
  ....33222.....
  ...2211111....
  ..221111111...
  ..2111111111..
  ..211111111111
  ..221131111111
  ....1111111111
  .....111111.11
  .......111....
things: |
  .......E......
  ....P.........
  ...O...S......
  ..P...........
  ..M...........
  ..............
  ....T.r.....I.
  ..............
  ............@.
  ..............
legend:
  r: [ice-block, {thing: relic, id: relic}]
  I: {thing: ice-block, id: floe}
  S: {thing: stairs, facing: north}
  T: {thing: stairs, facing: west}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, {frost: 1}]
needs: [ice-block, frost, gust]
solution:
  - walk 13,6
  - push west
  - wait 3
  - walk 9,6
  - cast frost 7,6
  - walk 7,5
  - cast flame floe
  - walk 3,6
  - wait 10
  - cast gust relic    # the ice under it is its sledge
  - wait 3
  - lift relic
  - walk 7,0
alternatives:
  slide the floe on over the frost, which melts by itself:
    - walk 10,6
    - cast frost 8,6
    - walk 13,6
    - push west
    - wait 3
    - walk 7,5
    - walk 3,6
    - wait 10
    - cast gust relic
    - wait 2
    - walk 7,5
    - push south    # the sledge has landed on the floe
    - wait 2
    - lift relic
    - walk 7,0
traps:
  blow it down from the jetty:
    - walk 9,6
    - cast gust relic
    - expect lost
  leave the floe where it is:
    - walk 13,6
    - push west
    - wait 3
    - walk 9,6
    - cast frost 7,6
    - walk 3,6
    - cast gust relic
    - expect lost
  blow it down onto the flagstones:
    - walk 13,6
    - push west
    - wait 3
    - walk 9,6
    - cast frost 7,6
    - walk 7,5
    - cast flame floe
    - walk 6,4
    - cast gust relic
    - expect lost
