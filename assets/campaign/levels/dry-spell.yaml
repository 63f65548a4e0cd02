# With the pond dry no crate can pass the fires on the ground, so drop one off the ledge on to the block and let it ride through.
# Devices: sequel, two jobs, order
format: 1
name: Dry Spell
ground: |
  .gggggg.........
  gggdddddgg......
  ggdggggdgg......
  ggdgssgdgg......
  ggdgsssdgg....ss
  ggggsssdgg....ss
  gggsssgdg......s
  ggssggdds..g.g.s
  ggggddddd..s.s.s
  .ggddgggs..g.g.g
  ..gddggg........
  ...ggg..........
heights: |
  .333333.........
  3222222223......
  3222222222......
  3222112122......
  3222111111....11
  3111111111....11
  211111111......1
  211111111..1.1.1
  111111111..1.1.1
  .11111111..1.1.1
  ..111111........
  ...111..........
things: |
  ..P..O..........
  O........M......
  ................
  .......S........
  P.C....x......E.
  M...............
  ................
  ....k...f.......
  ......c..HH.....
  ........f.......
  ...@............
  ................
legend:
  f: campfire
  c: crate
  C: {thing: crate, id: rider}
  k: block
  x: bramble
  H: bridge
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
needs: [crate, block, stairs, bridge]
solution:
  - walk 5,8
  - push east
  - walk 7,9
  - push north 3
  - walk 4,8
  - push north 3
  - wait 3
  - walk 1,4
  - push east 2    # on to the block
  - walk 4,2
  - walk 4,3
  - push south 4
  - walk 3,8
  - push east 8
  - wait 1
  - push east 2
  - walk 14,4
traps:
  block first and crate after:
    - walk 4,6
    - push south
    - walk 5,8
    - push east
    - walk 7,9
    - push north 3
    - walk 3,8
    - push east 8
    - walk 1,4
    - push east 2
    - walk 4,2
    - walk 4,3
    - push south 4
    - walk 3,8
    - push east 5
    - walk 5,8
    - wait until calm
    - expect gone 10,8
    - expect blocked 14,4
  hurry the burning crate over the bridge:
    - walk 4,6
    - push south
    - walk 6,9
    - push north
    - walk 3,8
    - push east 8
    - walk 6,6
    - push south
    - walk 5,8
    - push east 8
    - expect defeat
