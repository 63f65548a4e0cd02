# The lift rises only while the lamb cannot see you, and ice steams too briefly, so stand the pot between the fountain and the fire before you break it.
# Devices: missing part, two jobs, decoy
format: 1
name: Out of Sight
ground: |
  ...gggggggg...
  .gggddsgsss...
  gggddgggsssg..
  gg#s#ggggggg..
  gggsgssggwwg..
  ggggsssgggggg.
  gggggssddgggg.
  gggggsddddddgg
  .gggggddgggdgg
  ..gggggggggdgg
  ....gsdddddddg
  ...........s..
heights: |
  ...44333333...
  .4332222222...
  433222222222..
  332222222222..
  332122222222..
  3211122222222.
  2211111111111.
  22111111111111
  .2111111111111
  ..111111111111
  ....2111111111
  ...........2..
things: |
  ...P.O....P...
  .O....E..Y....
  P.............
  M..|..........
  ...S=.........
  O..l=F........
  ....=.L.......
  ....=z.....I..
  ....=..u.@....
  ..=========...
  ....._........
  ..............
legend:
  l: [{thing: plate, sends: home}, {thing: lamb, id: lamb, facing: south}]
  L: {thing: lift, opens: home}
  _: {thing: plate, sends: weight}
  F: {thing: fountain, opens: weight}
  z: brazier
  Y: {thing: brazier, buffs: [burning], sends: fire}
  "|": {thing: gate, opens: not fire}
  I: {thing: ice-block, id: ice}
  u: {thing: water-pot, id: pot}
  "=": fence
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: {flame: 1}
needs: [fountain, water-pot, ice-block, boil, steam, lift, douse]
solution:
  - walk 9,6
  - walk 11,6
  - push south
  - wait 3
  - walk 12,8
  - walk 12,10
  - push west
  - wait until weight
  - wait 1
  - lift pot
  - walk 6,7
  - cast flame 5,7
  - wait 1.5
  - walk 6,6
  - drop 5,6    # wetted and boiled, over and over
  - walk 6,6
  - wait 8
  - walk 6,5
  - lift pot
  - walk 8,3
  - throw 9,1
  - wait 1.5
  - walk 6,4
  - wait 1
  - walk 6,2
  - wait 3
  - walk 6,1
  - wait 2
traps:
  hide behind the ice:
    - walk 6,7
    - cast flame 5,7
    - walk 12,7
    - push west
    - walk 7,6
    - walk 6,6
    - wait 12
    - expect blocked 6,5
  throw the pot at the near fire:
    - lift pot
    - walk 6,7
    - cast flame 5,7
    - wait 1.5
    - walk 6,6
    - throw 5,7
    - wait 10
    - expect blocked 6,5
  run the fountain by standing on its plate:
    - lift pot
    - walk 6,7
    - cast flame 5,7
    - wait 1.5
    - walk 6,6
    - drop 5,6
    - walk 5,10
    - wait 1
    - walk 7,6
    - expect blocked 6,5
  just stand on the lift:
    - walk 6,7
    - wait 2
    - walk 6,6
    - wait 10
    - expect blocked 6,5
