# A spark runs through metal and whatever is wet, but is gone before you reach the gate, so carry the jar back to keep it.
# Devices: two jobs, missing part
format: 1
name: A Bright Spark
ground: |
  ..gggggg..gg..
  .ggggggggggss.
  ggsddddd...s..
  .gssssgs...dg.
  .gs....s...dg.
  .gs....s...dg.
  .gs....s..gdg.
  .www...s.ggdg.
  .gsddddsdddd..
  .gggdg...ggg..
  ..ggg.........
heights: |
  ..333333..22..
  .222222222111.
  22111111...1..
  .1111111...11.
  .11....1...11.
  .11....1...11.
  .11....1..111.
  .111...1.1111.
  .11111111111..
  .11111...111..
  ..111.........
things: |
  ..P.O.P...P...
  .O......M..E..
  P.ae...G...|..
  ..++++.o......
  ..+...........
  .FC...........
  ..+...........
  ..............
  ..+....W......
  ....@.....j...
  ..............
legend:
  C: {thing: gas, id: wet}
  G: {thing: gas, id: dry}
  F: fountain
  o: boulder
  W: cracked-wall
  "+": cable
  j: {thing: jar, id: jar}
  e: {thing: beetle, facing: east, route: ["6,2"]}
  a: {thing: terminal, sends: charge, hold: 1}
  "|": {thing: gate, opens: charge, facing: south}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [spark]
needs: [spark, cable, gas, arc, terminal, jar, store]
solution:
  - walk 4,8
  - cast spark 2,8
  - wait 9
  - lift jar
  - walk 4,8
  - drop 3,8
  - walk 5,8
  - cast spark jar
  - walk 11,1
traps:
  spark the wire and run:
    - walk 4,8
    - cast spark 2,8
    - wait 9
    - walk 6,8
    - cast spark 2,8
    - walk 11,4
    - expect blocked 11,1
  take the jar to the gate:
    - walk 4,8
    - cast spark 2,8
    - wait 9
    - lift jar
    - walk 11,4
    - drop 12,3
    - walk 11,5
    - cast spark jar
    - wait 1
    - expect blocked 11,1
