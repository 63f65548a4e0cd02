# No lure or wind leaves the ram on the plate, but it always heads for home, so send it out by the door and take away both of its ways back.
# Devices: two jobs, undoing, order, decoy
format: 1
name: The Door Knocker
ground: |
  ..........gsg.
  ..........gsgg
  .gg.......#sg.
  ggsssss...#dg.
  .gssss.....dg.
  .gsswss....dg.
  ..s........dg.
  ..ssddddddddg.
  ....ggggfwgg..
heights: |
  ..........444.
  ..........4444
  .44.......111.
  4431111...111.
  .43111.....11.
  .431111....11.
  ..2........11.
  ..21111111111.
  ....11111111..
things: |
  ..........PE..
  ..............
  .O.........L..
  M....x_.......
  .P..==b.......
  ...W..R.......
  ..N...........
  ...S.....@....
  ..............
legend:
  W: cracked-wall
  R: {thing: ram, id: ram, facing: west, buffs: [frozen], seconds: {frozen: forever}}
  _: {thing: plate, sends: weight}
  L: {thing: lift, opens: weight, to: 4}
  b: {thing: bridge, facing: north}
  x: bramble
  "=": fence
  N: {thing: stairs, facing: north}
  S: {thing: stairs, facing: west}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [frost, whirlwind, firebolt]
needs: [ram, thaw, frost, firebolt, plate, lift]
solution:
  - walk 4,7
  - cast frost 4,5
  - walk 2,5
  - cast firebolt ram
  - wait until ram at 3,5
  - wait 1
  - walk 3,7
  - cast firebolt 4,5     # the short way home
  - walk 11,5
  - cast firebolt 6,4     # and the long one
  - cast firebolt 5,3
  - walk 11,2
  - wait until weight
  - wait 2.5
  - walk 11,0
traps:
  let it walk home over the plate:
    - walk 4,7
    - cast frost 4,5
    - walk 2,5
    - cast firebolt ram
    - wait until ram at 3,5
    - wait 1
    - walk 3,7
    - cast firebolt 4,5
    - walk 11,5
    - cast firebolt 5,3
    - walk 11,2
    - wait until weight
    - wait until not weight
    - expect blocked 11,0
  blow it on to the plate:
    - walk 6,7
    - cast whirlwind ram
    - expect gone 6,5
  miss the lift:
    - walk 4,7
    - cast frost 4,5
    - walk 2,5
    - cast firebolt ram
    - wait until ram at 3,5
    - wait 1
    - walk 3,7
    - cast firebolt 4,5
    - walk 11,5
    - cast firebolt 6,4
    - cast firebolt 5,3
    - wait until weight
    - wait 3
    - expect blocked 11,0
  leave the ice:
    - walk 4,7
    - cast frost 4,5
    - walk 2,5
    - cast firebolt ram
    - wait until ram at 3,5
    - walk 11,5
    - cast firebolt 5,3
    - walk 11,2
    - wait 20
    - expect blocked 11,0
  blow it from the lookout:
    - walk 4,7
    - cast frost 4,5
    - walk 2,5
    - cast whirlwind ram
    - wait 4
    - expect blocked 11,0
