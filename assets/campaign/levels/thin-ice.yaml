# The lamb cannot hold the plate and leave too, but frozen on the water behind the plate it stops the sliding ice there, and a gust gets it off in time.
# Devices: two jobs, decoy, order
format: 1
name: Thin Ice
ground: |
  ...gggsssg...
  ..ggggsssgg..
  .gggggsssgg..
  .ggggg#s#....
  ggggwwwddg...
  gggwwwwddw...
  ggwisiidgww..
  .wwisisiwwww.
  .wwisiiwggww.
  ..wiiiiiwww..
  ..wwwwwwww...
  ....wwww.....
heights: |
  ...4331112...
  ..443311122..
  .4433211122..
  .43222111....
  3322111111...
  3221111111...
  22111111111..
  .11111111111.
  .11111111111.
  ..111111111..
  ..11111111...
  ....1111.....
things: |
  ...P.O...P...
  ..O.P..E..M..
  .P...........
  ..M....|.....
  P............
  .O......@....
  M............
  ....B.=......
  ......_..l...
  .............
  .............
  .............
legend:
  B: {thing: ice-block, id: ice}
  l: {thing: lamb, id: lamb, facing: west}
  _: {thing: plate, sends: weight}
  "|": {thing: gate, opens: weight}
  "=": {thing: fence, facing: south}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, {frost: 3}]
needs: [lamb, ice-block, frost, freeze, flame, gust]
solution:
  - walk 4,6
  - cast flame ice    # thawed, it grips for one step
  - push south
  - cast frost ice
  - walk 6,8
  - cast frost 7,8
  - wait 3
  - cast frost lamb
  - walk 3,8
  - push east
  - wait 1.5
  - walk 7,9
  - cast gust lamb    # off the thin ice, before that melts
  - wait 1
  - walk 8,5
  - cast flame lamb
  - walk 7,1
  - wait 2
traps:
  blow the ice at the plate:
    - walk 4,6
    - cast flame ice
    - push south
    - cast frost ice
    - walk 3,8
    - cast gust ice
    - wait 2
    - expect blocked 7,1
  shove the ice at the plate:
    - walk 4,6
    - cast flame ice
    - push south
    - cast frost ice
    - walk 3,8
    - push east
    - wait 3
    - expect blocked 7,1
  leave the lamb on the plate:
    - walk 6,8
    - cast frost 7,8
    - wait 2
    - walk 5,8
    - cast frost lamb
    - walk 7,1
    - wait 18
    - expect blocked 7,5
  thaw the lamb where it stands:
    - walk 4,6
    - cast flame ice
    - push south
    - cast frost ice
    - walk 6,8
    - cast frost 7,8
    - wait 3
    - cast frost lamb
    - walk 3,8
    - push east
    - wait 1.5
    - walk 7,7
    - cast flame lamb
    - expect lost
  wait for the lamb to thaw:
    - walk 4,6
    - cast flame ice
    - push south
    - cast frost ice
    - walk 6,8
    - cast frost 7,8
    - wait 3
    - cast frost lamb
    - walk 3,8
    - push east
    - wait 1.5
    - wait 8
    - expect lost
  shove the ice into line:
    - walk 4,6
    - push south
    - wait 3
    - expect blocked 7,1
