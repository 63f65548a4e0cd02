# Frost makes a floor of water and puts a fire out, and flame undoes ice.
format: 1
name: First Frost
ground: |
  ...ggsssgg.....
  ..gggsssgggg...
  .gggggsggggggg.
  ggggggsiiiissgg
  ggggggggggg#s#g
  ggwwwwwggggsss.
  gwwwwwwwggggsg.
  wwwwwwwggsgddg.
  wwggdwwddddddg.
  wggddwwwggggg..
  wwgggwwwwgg....
  .wwwwwww.......
heights: |
  ...5433344.....
  ..5443333444...
  .5444323333333.
  443333222222233
  332222222222223
  32111111111222.
  21111111111111.
  11111111111111.
  11111111111111.
  1111111111111..
  11111111111....
  .1111111.......
things: |
  ...P..E.M......
  ..O......P.P...
  .P....S......O.
  M.......I......
  ..P...=====.|..
  ...............
  ............S..
  .........f.....
  ...............
  ...@...........
  ...............
  ...............
legend:
  f: {thing: campfire, sends: fire}
  "|": {thing: gate, opens: not fire}
  I: {thing: ice-block, id: ice}
  "=": fence
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost]
needs: [frost, flame, thaw]
solution:
  - walk 4,8
  - cast frost 5,8
  - cast frost 6,8
  - walk 8,8
  - cast frost 9,7
  - walk 12,3
  - cast gust ice    # it slides to the foot of the stairs
  - wait 1
  - cast flame ice
  - wait 7
  - walk 6,0
traps:
  blow the ice along:
    - walk 4,8
    - cast frost 5,8
    - cast frost 6,8
    - walk 8,8
    - cast frost 9,7
    - walk 12,3
    - cast gust ice
    - wait 2
    - expect blocked 6,0
