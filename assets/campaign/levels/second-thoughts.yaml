# The stone that should drown is shut in, so stand on the frozen hole to push it away, and then thaw the hole and send it back.
# Devices: sequel, undoing, two jobs, order
format: 1
name: Second Thoughts
ground: |
  ....ggsss....
  ..ggggsssgg..
  .ggggg#s#gggg
  .ggggggiisi..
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
  .4332221111..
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
  ..P..........
  P......B.....
  .M.......B...
  O...._.......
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
  - walk 8,6
  - cast frost 9,6
  - walk 9,6
  - walk 9,6
  - wait 0.5
  - walk 9,6
  - push north    # away from its hole
  - walk 6,4
  - push east     # it stops against the first
  - walk 8,6
  - wait 0.5
  - walk 8,6
  - cast flame 9,6
  - walk 9,3
  - push south
  - wait 1
  - walk 7,4
  - push east
  - walk 9,3
  - push south
  - wait 2
  - walk 10,6
  - push west
  - wait until weight
  - walk 7,0
traps:
  start as before:
    - walk 6,4
    - push east
    - wait 1.5
    - walk 8,4
    - push east
    - walk 9,4
    - push south
    - wait 2
    - expect blocked 7,0
  freeze the hole and push the stone onto it:
    - walk 6,4
    - push east 2
    - walk 9,4
    - cast frost 9,6
    - push south
    - expect gone 9,5
