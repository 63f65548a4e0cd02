# The ram is easily drowned in its sleep, but only it can break the wall, so build it a road of ice and wake it.
# Devices: order, two jobs, undoing, missing part
format: 1
name: The Door Knocker
ground: |
  .ggsg.ggggg.....
  ggssg#gggggggg..
  g#s###ggdddw#wg.
  gssss#ssdwwwwww.
  .gsss#sswwwwwww.
  .gssssswwwwssww.
  ..ggg#sswwwssww.
  .....#sswwwwww..
  .....gddwwww....
  ......ddfwf.....
  .....gddff......
  ......dgg.......
heights: |
  .3223.33333.....
  33222222222222..
  322222111111112.
  222221111111111.
  .21111111111111.
  .21111111111111.
  ..1111111111111.
  .....111111111..
  .....1111111....
  ......11111.....
  .....11111......
  ......111.......
things: |
  .PE.O.P.M.P.....
  M...........O...
  P.|...........P.
  ................
  ..N.............
  .....W.....R=...
  ............=...
  ................
  ................
  ................
  ......@.........
  ................
legend:
  W: cracked-wall
  R: {thing: ram, id: ram, facing: west, sends: beaten, buffs: [frozen], seconds: {frozen: forever}}
  "|": {thing: gate, opens: beaten}
  "=": fence
  N: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost, whirlwind, firebolt]
needs: [ram, thaw, frost]
solution:
  - walk 6,5
  - cast frost 7,5
  - cast whirlwind ram
  - wait 1
  - walk 7,5
  - cast firebolt ram
  - walk 6,10
  - wait 1
  - cast firebolt 10,5    # cuts its way home, so that it waits on the ice
  - wait until beaten
  - walk 2,0
traps:
  drown it in its sleep:
    - walk 10,2
    - cast whirlwind ram
    - wait until beaten
    - expect blocked 2,0
  wake it with no road:
    - walk 7,4
    - cast firebolt ram
    - wait 5
    - expect blocked 3,5
