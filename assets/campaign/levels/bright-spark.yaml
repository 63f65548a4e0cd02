# A spark runs on through metal and whatever is wet to what you cannot reach, and a jar keeps it for long enough to walk a long way.
# Devices: order, missing part
format: 1
name: A Bright Spark
ground: |
  ..ggggggg.....
  .gggggggggg...
  gssssddddddg..
  ggggsgggggdg..
  ggdddds..sss..
  ggwwwwgwwssss.
  .gwww..wwgdgs.
  .gggg..sggdgs.
  .gddddssdddgs.
  ..ggg..ggdggs.
  ...g........s.
  ..............
  .......gssg...
heights: |
  ..4444333.....
  .4333333333...
  322222222222..
  322222222222..
  2211111..111..
  2111111111111.
  .1111..111111.
  .1111..111111.
  .111111111111.
  ..111..111111.
  ...1........1.
  ..............
  .......1111...
things: |
  ..P.O..P......
  .M......M.P...
  P.E.!.........
  .======.......
  O.e...F..=S=..
  ......s..=|=a.
  ............+.
  .......+......
  ..@...WG....+.
  .........r..+.
  ............*.
  ..............
  ........bj....
legend:
  s: {thing: sheep, facing: south}
  G: gas
  W: cracked-wall
  "+": cable
  "*": generator
  r: {thing: rod, id: rod}
  j: [metal-crate, {thing: jar, id: jar}]
  e: {thing: beetle, facing: east, route: ["5,4"]}
  F: fountain
  a: {thing: terminal, sends: near}
  b: {thing: terminal, sends: far}
  "|": {thing: gate, opens: near, facing: south}
  "!": {thing: gate, opens: far, facing: east}
  "=": fence
  S: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [spark]
needs: [spark, cable, gas, arc, terminal, jar, store]
solution:
  - walk 3,8
  - cast spark 3,6
  - wait 2
  - lift rod
  - walk 11,7
  - drop 12,7
  - walk 10,9
  - cast spark jar
  - walk 2,2
traps:
  spark the wall:
    - walk 4,8
    - cast spark 6,8
    - wait 1
    - expect blocked 8,8
  spark the far terminal and walk:
    - walk 3,8
    - cast spark 3,6
    - wait 2
    - lift rod
    - walk 11,7
    - drop 12,7
    - walk 9,9
    - cast spark 8,12
    - walk 5,2
    - expect blocked 2,2
