# A stone skates over a frozen hole and off the edge, so drown one stone there for the other to stop on, and freeze the other hole to push from.
# Devices: decoy, order, missing part
format: 1
name: A Slippery Customer
ground: |
  ....ggsss....
  ..ggggsssgg..
  .ggggg#s#gggg
  .ggggggiisiii
  ggggggiiisw..
  gggggiii.ii..
  gggwwsiiiwi..
  .gwwgdd......
  ..ggddg......
  ...gdgg......
  ....gg.......
heights: |
  ....43111....
  ..443311123..
  .443321112223
  .433222111111
  43322211111..
  33222111111..
  32211111111..
  .211111......
  ..11111......
  ...1111......
  ....11.......
things: |
  ....P..E.....
  ..P..O....P..
  .O.M...|....O
  ..P......._..
  P......B.....
  .M.......B...
  O............
  .............
  .............
  ....@........
  .............
legend:
  B: block
  _: {thing: plate, sends: weight}
  "|": {thing: gate, opens: weight}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [flame, {frost: 1}]
needs: [block, frost, plate]
solution:
  - walk 6,4
  - push east
  - wait 1.5
  - walk 8,4
  - push east    # it sinks, and is the one rough tile under the plate
  - walk 8,6
  - cast frost 9,6
  - walk 9,6
  - wait 0.5
  - walk 9,6
  - push north
  - walk 8,4
  - push east
  - walk 10,5
  - push north
  - wait until weight
  - walk 7,0
traps:
  slide one along the wall at the plate:
    - walk 8,6
    - cast frost 9,6
    - walk 9,6
    - wait 0.5
    - walk 9,6
    - push north 2
    - walk 8,3
    - push east
    - expect gone 9,5
  freeze the hole under the plate:
    - walk 6,4
    - push east
    - wait 1.5
    - walk 8,4
    - cast frost 10,4
    - push east
    - expect gone 7,4
  drown the wrong stone:
    - walk 6,4
    - push east 2
    - walk 9,4
    - push south
    - wait 2
    - expect blocked 7,0
