# The fire that hides you from the watcher also shuts the gate, but steam outlasts its fire.
format: 1
name: Out of Sight
ground: |
  ....ggggggg..
  ..gggggsssgg.
  .ggggggsssg..
  gggggg##s##..
  ggdddddgss...
  ggdwwwsgss...
  ggdwwsfgss...
  .gdwwffgss...
  .gdgggggssg..
  .gddggggddgg.
  ..gddddddggg.
  ...ggggdggg..
  .....gggg....
heights: |
  ....4443333..
  ..4444322223.
  .3333332222..
  33222222222..
  3211111122...
  2111111122...
  2111121122...
  .111111122...
  .1111111221..
  .11111111111.
  ..1111111111.
  ...11111111..
  .....1111....
things: |
  ....P.O..P...
  ..O..M..E....
  .P...........
  M.......|....
  .......=.....
  O.....z=.....
  .....W.=.....
  .......=.....
  ....====.....
  ........SS...
  ..........u..
  .......@.....
  .............
legend:
  z: {thing: brazier, sends: fire}
  W: [{thing: plate, sends: weight}, {thing: watcher, id: watcher, facing: east}]
  "|": {thing: gate, opens: {all: [not fire, weight]}}
  u: {thing: water-pot, id: pot}
  "=": fence
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame]
needs: [flame, boil, steam, water-pot, douse, watcher]
solution:
  - walk 6,4
  - cast flame 6,5
  - lift pot
  - walk 8,4
  - throw 6,5
  - wait until not fire
  - wait 0.5
  - walk 8,1
traps:
  walk up to the gate:
    - walk 8,4
    - expect blocked 8,1
  leave the fire burning:
    - walk 6,4
    - cast flame 6,5
    - walk 8,4
    - wait 3
    - expect blocked 8,1
  put it out before going round:
    - walk 6,4
    - cast flame 6,5
    - lift pot
    - walk 5,4
    - throw 6,5
    - walk 8,4
    - wait 1
    - expect blocked 8,1
