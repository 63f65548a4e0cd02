# Fire clears the bramble and the wet blight but not the dry one, and a whirlwind carries cold as well as it carries fire.
# Devices: missing part, decoy, second prize
format: 1
name: Dust Devil
ground: |
  .ggs......ggg.
  gg#s......gddg
  .wwwww..w..gdg
  .wwwww.gwwwwsg
  ..gddd..ww..sg
  ..sssd.....gd.
  ..sssd....ggdg
  ..sssd.ffddddg
  .gddddff...ggg
  ..ggg.......g.
heights: |
  .221......221.
  2211......2111
  .11111..1..111
  .11111.1111111
  ..1111..11..11
  ..1111.....11.
  ..1111....1111
  ..1111.1111111
  .1111111...111
  ..111.......1.
things: |
  .P.E......OP..
  O..X......M.@.
  ..............
  .......*....Z.
  .............=
  ..===.........
  ..=i=.........
  ..===...Y.x.f.
  ..............
  ..............
legend:
  f: campfire
  x: bramble
  "=": fence
  i: ice-block
  X: blight
  Y: blight
  Z: {thing: blight, buffs: [frozen], seconds: {frozen: forever}}
  "*": wisp
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [whirlwind]
needs: [whirlwind, campfire, ice-block, cleanse, shatter]
solution:
  - strike 12,3           # frozen blight shatters
  - wait 1
  - walk 13,7
  - cast whirlwind 10,7   # the fire that it carries burns the bramble and steams the wet blight away
  - wait 5
  - walk 3,8
  - cast whirlwind 3,1    # one cast lays the road and freezes the door
  - wait 2
  - walk 3,2
  - strike 3,1
  - wait 1
  - walk 3,0
wisp:
  - walk 13,3
  - cast whirlwind 7,3    # borrows its cold before breaking it
  - wait 1
  - strike 12,3
  - wait 1
  - walk 7,3
  - walk 13,7
  - cast whirlwind 10,7
  - wait 5
  - walk 3,8
  - cast whirlwind 3,1
  - wait 2
  - walk 3,2
  - strike 3,1
  - wait 1
  - walk 3,0
traps:
  an empty whirlwind:
    - strike 12,3
    - wait 1
    - walk 11,7
    - cast whirlwind 10,7
    - wait 6
    - expect blocked 9,7
