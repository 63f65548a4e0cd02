# No gust reaches the vane from the lift, but steam does, and the jetty is a fuse.
format: 1
name: The Kettle
ground: |
  .......gggggg...
  ...ggggggssssg..
  .ggggggggssssg..
  gggwwwwwgggssg..
  gwwwwwwwwwgsgg..
  gwwswwwwwwgsggg.
  .wwwwwswwwdddggg
  .wwwwwwwwwgddggg
  ..wwwwwwwfggddg.
  ....wwwwffggdgg.
  ......wffgggg...
heights: |
  .......443333...
  ...44444333333..
  .3333333333333..
  33211111233332..
  21111111112332..
  211111111111111.
  .111111111111111
  .111111111111111
  ..1111111111111.
  ....11111111111.
  ......1111111...
things: |
  .......P........
  ...O.P.M...E....
  .P..............
  M...............
  ................
  ...v.......L....
  ....HH.HHH......
  ..............@.
  ............c...
  ................
  ................
legend:
  H: {thing: bridge, facing: west}
  c: crate
  v: {thing: vane, sends: wind}
  L: {thing: lift, opens: wind, to: 3}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame]
needs: [flame, bridge, boil, steam, vane, lift]
solution:
  - walk 12,9
  - push north 2
  - walk 13,6
  - push west 6    # on to the stone pier, where the fire would stop
  - walk 10,6
  - cast flame 9,6
  - walk 11,5
  - wait until wind
  - wait 1.5
  - walk 11,1
alternatives:
  blow the fire over the pier:
    - walk 10,6
    - cast flame 9,6
    - walk 11,5
    - cast gust 8,6
    - wait 3
    - walk 11,1
traps:
  walk out and blow:
    - walk 5,6
    - cast gust 3,5
    - walk 11,6
    - expect blocked 11,1
  light the far end and run:
    - walk 6,6
    - cast flame 5,6
    - walk 11,6
    - wait until calm
    - expect blocked 11,1
  light the near end:
    - walk 10,6
    - cast flame 9,6
    - walk 11,5
    - wait until calm
    - expect blocked 11,1
