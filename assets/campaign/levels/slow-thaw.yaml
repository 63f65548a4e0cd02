# You cannot outrun the blast, so freeze the gas and let the brazier thaw it.
format: 1
name: A Slow Thaw
ground: |
  .ggggggggggg.
  gg###sss.gggg
  gg####s..iigg
  g###sssiiiigg
  .wwwsssssiigg
  .wwwwwwwssigg
  ..wwwwwwgssg.
  ....www.gggg.
heights: |
  3333333333333
  3311111112222
  2211111111111
  2111111111111
  1111111111111
  1111111111111
  1111111111111
  1111111111111
things: |
  ..P..P.....P.
  P.....E......
  .............
  ....zGW......
  .............
  .............
  ..........@..
  ...........p.
legend:
  P: {thing: tree, model: pine}
  G: gas
  W: cracked-wall
  p: pot
  z: brazier
skills: [flame, frost]
needs: [frost, thaw, detonate]
solution:
  - cast frost 5,3
  - cast flame 4,3
  - walk 9,4
  - wait 4
  - walk 6,1
traps:
  light it and run:
    - cast flame 4,3
    - walk 9,4
    - expect defeat
