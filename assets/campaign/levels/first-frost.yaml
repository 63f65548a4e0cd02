# Frost makes a floor of water and lets the wind move a stone, but the fire beside the stone thaws it, so put that out first.
# Devices: order, two jobs, second prize
format: 1
name: First Frost
ground: |
  ....ggggggsss..
  ..ggggggggsssg.
  .ggggggggg#s#g.
  .ggggggdgggdg..
  ggggsssssdddg..
  ggggggggggddg..
  gggwwwwwww.....
  .gwwwwwwwwi....
  .wwwwwwwg.i....
  .wwggdwwggiwi.s
  .wggddwwdddg..s
  ..wgggwwwgdg...
  ...wwww........
heights: |
  ....443333111..
  ..443333321111.
  .4433222221111.
  .332222111111..
  3322111111111..
  3221111111111..
  2211111111.....
  .2111111111....
  .11111111.1....
  .111111111111.1
  .11111111111..1
  ..1111111111...
  ...1111........
things: |
  ....P.O.P..E...
  ..P..M...O.....
  .O..P......|...
  ..M....f=......
  P..._..R=......
  ...======......
  O..............
  ...............
  ...............
  ..........B....
  ...@..........*
  ...............
  ...............
legend:
  f: {thing: campfire, id: fire, sends: fire}
  R: {thing: block, id: penned}
  B: {thing: block, id: stone}
  _: {thing: plate, sends: weight}
  "|": {thing: gate, opens: {all: [weight, not fire]}}
  "=": fence
  "*": wisp
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost]
needs: [frost, gust, block]
solution:
  - walk 5,10
  - cast frost 6,10
  - cast frost 7,10
  - walk 10,10
  - push north
  - wait 3
  - walk 9,4
  - cast frost fire
  - cast frost penned
  - cast gust penned
  - wait until weight
  - walk 11,0
wisp:
  - walk 5,10
  - cast frost 6,10
  - cast frost 7,10
  - walk 9,9
  - cast frost 11,9
  - push east    # over the frozen pool, into the other crack
  - wait 2
  - walk 14,10
  - walk 10,8
  - cast frost 9,7
  - cast frost 9,6
  - walk 9,4
  - cast frost fire
  - cast frost penned
  - cast gust penned
  - wait until weight
  - walk 11,0
traps:
  freeze the stone beside the fire:
    - walk 5,10
    - cast frost 6,10
    - cast frost 7,10
    - walk 10,10
    - push north
    - wait 3
    - walk 9,4
    - cast frost penned
    - wait 1
    - cast gust penned
    - wait 2
    - expect blocked 11,0
