# A bomb bumps into the water pot and stops short of the far fires, so they need the cloud, and one gust must carry both cloud and pot.
# Devices: sequel, two jobs, order
format: 1
name: Last One Out
ground: |
  ..ggggggg.....
  .gggsggssss...
  ggggggwssss...
  gsssswwsss#gg.
  gsfswww#s##ggg
  ggfwwwwsssddgg
  ggfwwwwgsgddgg
  .wfwwwwgsggddg
  .wfwwwggsgggdg
  ..wwwggsssggg.
  ......gsssg...
  .......ggg....
heights: |
  ..4433333.....
  .4332221111...
  33222211111...
  3111111111122.
  21111111111111
  21111111111111
  21111111111111
  .1111111111111
  .1111111111111
  ..11111111111.
  ......11111...
  .......111....
things: |
  ..P.O..P......
  .O..h...._....
  P.............
  MA.B..........
  ........|.....
  O.............
  ........G...u.
  ..........p...
  ..^.........u.
  ...........@..
  ........C.....
  ..............
legend:
  A: {thing: brazier, buffs: [burning], sends: far}
  B: {thing: brazier, buffs: [burning], sends: middle}
  C: {thing: brazier, buffs: [burning], sends: near}
  "^": {thing: fan, facing: north, opens: near}
  "|": {thing: gate, opens: near}
  _: {thing: plate, sends: home}
  h: hearth
  G: {thing: gas, id: gas}
  u: water-pot
  p: {thing: pot, id: pot, seconds: {poisoned: 45}}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: {gust: 3}
win: {signal: {all: [not near, not middle, not far, home]}}
needs: [water-pot, pot, gas, fan, detonate, douse]
solution:
  - lift 12,8
  - walk 10,9
  - drop 9,9
  - lift pot
  - walk 9,6
  - strike gas    # keeps some for the near fire
  - cast gust gas
  - wait 1.5
  - drop 8,6
  - lift 12,6
  - walk 7,6
  - throw 5,6
  - wait 1
  - cast gust gas    # and the pot beneath it
  - wait 4
  - walk 8,3
  - cast gust pot
  - wait 3
  - walk 9,1
alternatives:
  the bomb leads the pot:
    - lift pot
    - walk 9,6
    - strike gas
    - walk 7,5
    - throw 5,5
    - wait 1
    - lift 12,6
    - walk 7,7
    - throw 5,7
    - wait 1
    - walk 7,6
    - cast gust 5,6
    - wait 4
    - lift 12,8
    - walk 10,9
    - drop 9,9
    - walk 8,3
    - cast gust gas
    - wait 3
    - walk 9,1
traps:
  float a bomb after the pot:
    - lift 12,8
    - walk 10,9
    - drop 9,9
    - lift 12,6
    - walk 7,5
    - throw 5,5
    - wait 1
    - cast gust 5,5
    - wait 3
    - lift pot
    - walk 9,6
    - strike gas
    - walk 7,5
    - throw 5,5
    - wait 1
    - cast gust 5,5
    - wait 4
    - walk 8,3
    - cast gust gas
    - wait 3
    - walk 9,1
    - wait 1
    - expect blocked 2,3
  put the near fire out last, as before:
    - lift 12,6
    - walk 7,5
    - throw 5,5
    - wait 1
    - cast gust 5,5
    - wait 3
    - walk 10,6
    - cast gust gas
    - wait 1.5
    - walk 7,6
    - cast gust gas
    - wait 5
    - lift 12,8
    - walk 9,8
    - throw 8,10
    - wait 2
    - expect blocked 9,1
  throw from the doorway:
    - lift 12,6
    - walk 7,5
    - throw 5,5
    - wait 1
    - cast gust 5,5
    - wait 3
    - walk 10,6
    - cast gust gas
    - wait 1.5
    - walk 7,6
    - cast gust gas
    - wait 5
    - lift 12,8
    - walk 8,3
    - throw 8,6
    - wait 2
    - walk 9,1
    - wait 1
    - expect blocked 2,3
  spend the cloud on the near fire first:
    - lift 12,8
    - walk 10,9
    - drop 9,9
    - walk 8,3
    - cast gust gas
    - wait 3
    - expect blocked 8,6
