# Fire takes one heart, but it burns the bridge that the boulder needs and leaves the ram wet for good, so the boulder goes first and the gas last.
format: 1
name: Three Hearts
ground: |
  ...........gsg
  ......ww..ggsg
  .....sww.gg#s#
  ...gggffgggfsg
  ..gg#fffffffsg
  .ssssfffffsfsg
  .gg##fffffffsg
  ..gggffffsffdg
  ..gggsssssssdg
  ...gggddsssdg.
  ...ggddddddg..
  ....ggg.ddg...
heights: |
  ...........111
  ......66..2111
  .....666.32111
  ...55511322111
  ..554111111111
  .6654111114111
  .4321111111111
  ..221111111111
  ..111111111111
  ...1111111111.
  ...111111111..
  ....111.111...
things: |
  ............E.
  ..........P...
  .....v...O..!.
  ...........=..
  ...........=..
  .o|SShhhRh.=..
  ...........=..
  ..P..====J==..
  ..............
  ...M..........
  ......g.......
  .....@........
legend:
  v: {thing: vane, sends: steam}
  "|": {thing: gate, opens: steam}
  "!": {thing: gate, opens: beaten}
  o: [{thing: stairs, facing: west}, boulder]
  S: {thing: stairs, facing: west}
  # A standing stone keeps the ram off the edge of the jetty, where it would be dry and could be burned again.
  J: [fence, {thing: tree, model: standing-stone}]
  h: bridge
  g: {thing: gas, id: gas}
  "=": fence
  R: [bridge, {thing: ram, id: ram, facing: south, sends: beaten}]
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost, whirlwind, firebolt]
needs: [ram, firebolt, boil, boulder, gas, detonate]
solution:
  - walk 7,9
  - cast firebolt 6,2    # steam turns the vane, which lets the boulder go
  - wait until steam
  - walk 5,10
  - cast gust gas
  - walk 8,11
  - walk 9,11
  - cast gust gas
  - wait until gas at 9,7
  - cast firebolt ram    # it burns, and so does its bridge
  - wait 6
  - walk 9,9             # it charges, and ends beside the gas
  - wait 4
  - cast firebolt gas
  - wait until beaten
  - walk 12,0
traps:
  three firebolts:
    - walk 9,11
    - cast firebolt ram
    - wait 11
    - cast firebolt ram
    - wait 2
    - cast firebolt ram
    - wait 2
    - walk 7,9
    - cast firebolt 6,2
    - wait 6
    - expect blocked 12,0
  three firebolts at the jetty:
    - walk 9,11
    - cast firebolt ram
    - wait 6
    - walk 9,9
    - wait 25
    - cast firebolt ram
    - cast firebolt ram
    - cast firebolt ram
    - wait 11
    - cast firebolt ram
    - cast firebolt ram
    - cast firebolt ram
    - wait 6
    - expect blocked 12,0
  blow the gas at it:
    - walk 7,9
    - cast firebolt 6,2
    - wait 5
    - cast firebolt ram
    - wait 6
    - walk 6,11
    - cast whirlwind gas
    - wait 3
    - cast firebolt gas
    - wait 2
    - cast firebolt gas
    - wait 2
    - expect blocked 12,0
