# Only the ram can break the wall, so do not beat it too soon.
format: 1
name: The Door Knocker
ground: |
  .gggggggggggggg
  sssssssssssssgg
  sswwww.sssssssg
  .wwww..sssssssg
  ......gsssssssg
  ......ggssssssg
  ......ggggddggg
  .......ffgddgg.
  .......fwgddg..
heights: |
  333333333333333
  111111111111122
  111111111111111
  111111111111111
  111111111111111
  111111111111111
  111111111111111
  111111111111111
  111111111111111
things: |
  .P.........O..M
  .E.|..W.....R.P
  ...............
  .............p.
  ...............
  ...............
  ...............
  ...............
  ..........@....
legend:
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
  W: cracked-wall
  p: pot
  R: {thing: ram, id: ram, facing: west, sends: beaten}
  "|": {thing: gate, opens: beaten, facing: east}
skills: [whirlwind, firebolt]
needs: [ram, firebolt]
solution:
  - walk 7,5
  - walk 7,1
  - walk 8,1
  - walk 7,6
  - walk 10,8
  - wait 12
  - cast firebolt ram
  - wait 11
  - cast firebolt ram
  - wait 11
  - cast firebolt ram
  - wait until beaten
  - walk 1,1
traps:
  beat it first:
    - cast firebolt ram
    - wait 11
    - cast firebolt ram
    - wait 11
    - cast firebolt ram
    - wait until beaten
    - expect blocked 1,1
