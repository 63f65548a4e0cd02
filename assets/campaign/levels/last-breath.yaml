# The bloater that keeps the gate shut is also the only poison, so let it taint the pot before you fell it.
format: 1
name: Last Breath
ground: |
  ..gggsssg.....
  .ggggsssggg...
  ggg###s###gg..
  ggggssssssssg.
  gggwssssssssg.
  .gwwwswwwwww..
  .wwg#s#gfwwwf.
  ggggddgggffffg
  gggdddddgggggg
  .gggdddddgggg.
  .ffggggdddgg..
  .wwf.gggddg...
  ........gg....
heights: |
  ..3321112.....
  .3332111222...
  333211111122..
  3322111111111.
  2221111111111.
  .21111111111..
  .111111111111.
  22111111111111
  21111111111111
  .111111111111.
  .11111111111..
  .111.111111...
  ........11....
things: |
  ..P.O.E.......
  .M.P......P...
  P.O...W....M..
  M.......B.....
  ..............
  ..............
  .....|........
  OP............
  M....b......p.
  ..............
  ..............
  ..............
  .........@....
legend:
  b: {thing: bloater, id: bloater, facing: south, sends: felled}
  B: {thing: brazier, buffs: [burning]}
  p: {thing: pot, id: pot}
  "|": {thing: gate, opens: felled}
  W: cracked-wall
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [gust, strip, pot, detonate]
solution:
  - lift pot
  - walk 6,8
  - strike bloater    # holds the pot out in its cloak
  - drop 6,9
  - cast gust bloater
  - strike bloater
  - lift pot
  - walk 5,3
  - drop 6,3
  - walk 10,3
  - cast gust 8,3
  - wait 1
  - walk 6,0
alternatives:
  bowl the pot at the fire:
    - lift pot
    - walk 6,8
    - strike bloater
    - drop 7,7
    - cast gust bloater
    - strike bloater
    - lift pot
    - walk 4,3
    - drop 5,3
    - cast gust pot
    - wait 2
    - walk 6,0
traps:
  strike it as it is:
    - walk 6,8
    - strike bloater
    - wait 1
    - expect blocked 5,4
  fell it first:
    - walk 6,8
    - cast gust bloater
    - strike bloater
    - lift pot
    - walk 5,3
    - drop 6,3
    - walk 10,3
    - cast gust 8,3
    - wait 2
    - expect blocked 6,0
  throw the pot at the fire:
    - lift pot
    - walk 6,8
    - strike bloater
    - drop 6,9
    - cast gust bloater
    - strike bloater
    - lift pot
    - walk 5,4
    - throw 7,3
    - expect gone pot
    - expect blocked 6,0
