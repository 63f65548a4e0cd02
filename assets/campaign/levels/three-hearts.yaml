# Fire takes one heart, but it burns the bridge that the boulder needs and leaves the ram wet for good, so the boulder goes first and the gas last.
format: 1
name: Three Hearts
ground: |
  ...gggg.gg#s#g..
  ..gggwwg#sssssss
  .gggswws#www##s#
  gggggffffffffsss
  gggg#fffffffffsg
  gssssfffffffsfsg
  ggg##fffffffffsg
  .gggfffsfffsffsg
  .gggggssssssssdg
  .ggggdddsssdddgg
  ..ggggddsssdggff
  ..ggwwgddddddfww
  ....ww..ddg..ww.
heights: |
  ...7766.332223..
  ..77666632222222
  .776666632222222
  7766511111111222
  7665411111111111
  7665411111114111
  5543211111111111
  .321111111111111
  .211111111111111
  .111111111111111
  ..11111111111111
  ..11111111111111
  ....11..111..11.
things: |
  ...P.O..P..E.P..
  ..M....P........
  .P..v.........!.
  O............=..
  P............=N.
  .o|SShhhhRhh==..
  .............=..
  .M..===F===F==..
  .P..............
  ................
  ........g.......
  ................
  .........@......
legend:
  v: {thing: vane, sends: steam}
  "|": {thing: gate, opens: steam}
  "!": {thing: gate, opens: beaten}
  o: [{thing: stairs, facing: west}, boulder]
  S: {thing: stairs, facing: west}
  # Idle until the end, they keep the ram off the only dry spots, where it could be burned again.
  F: {thing: fountain, opens: beaten}
  h: bridge
  g: {thing: gas, id: gas}
  "=": fence
  N: {thing: stairs, facing: north}
  R: [bridge, {thing: ram, id: ram, facing: south, sends: beaten}]
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost, whirlwind, firebolt]
needs: [ram, firebolt, boil, boulder, gas, detonate]
solution:
  - walk 6,10
  - cast firebolt 5,2    # steam turns the vane, which lets the boulder go
  - wait until steam
  - walk 10,11
  - wait 3
  - cast firebolt ram    # it burns, and so does its bridge
  - wait 6
  - walk 7,10
  - cast gust gas
  - walk 9,11
  - walk 11,11
  - cast gust gas
  - wait until gas at 11,7
  - walk 12,10
  - walk 12,8            # it charges, and ends beside the gas
  - wait 2
  - walk 12,9
  - wait 1
  - cast firebolt gas
  - wait until beaten
  - walk 11,0
traps:
  three firebolts:
    - cast firebolt ram
    - wait 11
    - cast firebolt ram
    - wait 2
    - cast firebolt ram
    - wait 2
    - walk 6,10
    - cast firebolt 5,2
    - wait 6
    - expect blocked 11,0
  blow the gas at it:
    - walk 6,10
    - cast firebolt 5,2
    - wait 5
    - cast firebolt ram
    - wait 6
    - walk 8,11
    - cast whirlwind gas
    - wait 3
    - cast firebolt gas
    - wait 2
    - cast firebolt gas
    - wait 2
    - expect blocked 11,0
