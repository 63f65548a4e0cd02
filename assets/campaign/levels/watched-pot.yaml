# Now the fuse must go first and takes the bridge with it, so the crate is the road for the sheep, and a splash slows what is left of the fuse.
# Devices: sequel, two jobs, decoy
format: 1
name: A Watched Pot
was: [damp-squib]
ground: |
  .....gggssss.g..
  ...gggggsssssgg.
  ..gggggggggssss.
  .gg..gdddddddds.
  ggffggddggggddg.
  gssf..ddddddddgg
  gggg..ggggdggggg
  .gsss.sddddgggg.
  ..g....gddggg...
  ........g.......
heights: |
  .....4443333.2..
  ...444333332222.
  ..3333333332222.
  .22..1111111111.
  211121111111111.
  1111..1111111111
  1111..1111111111
  .1111.111111111.
  ..1....111111...
  ........1.......
things: |
  .....P.O.E...s..
  ...O.M.....U=-=.
  ..P.............
  .M...-.-----..L.
  O....-..........
  ..v.HH..c.......
  ...........u.@..
  ................
  ................
  ................
legend:
  "-": wooden-fence
  "=": fence
  H: {thing: bridge, facing: west, seconds: {wet: 45}}
  c: {thing: crate, id: crate}
  u: {thing: water-pot, id: pot}
  s: {thing: sheep, id: sheep, facing: south}
  v: {thing: vane, sends: wind}
  L: {thing: lift, opens: wind}
  U: {thing: lift, opens: wind, to: 3}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [flame]
needs: [sheep, bridge, water-pot, crate, lift, boil]
solution:
  - walk 8,4
  - push south 2
  - walk 9,7
  - push west 3
  - lift pot
  - walk 7,5
  - throw 5,5
  - wait 1
  - walk 6,3
  - cast flame 5,3
  - walk 14,3
  - wait until wind
  - wait 1.5
  - walk 13,2
  - wait until not wind
  - wait 1
  - walk 13,2
  - cast flame 13,1
  - walk 11,1
  - wait until wind
  - wait 1.5
  - walk 9,0
traps:
  mend the fuse as before:
    - walk 9,5
    - push west 2
    - walk 6,6
    - push north 2
    - lift pot
    - walk 7,5
    - throw 5,5
    - wait 1
    - walk 11,4
    - cast flame 11,3
    - walk 14,3
    - wait until wind
    - wait 1.5
    - walk 13,2
    - wait until not wind
    - wait 1
    - walk 13,2
    - cast flame 13,1
    - walk 11,1
    - wait 15
    - expect blocked 9,0
  light the dry end and run:
    - walk 8,4
    - push south 2
    - walk 9,7
    - push west 3
    - walk 6,3
    - cast flame 5,3
    - walk 13,3
    - expect blocked 13,2
