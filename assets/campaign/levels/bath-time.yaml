# Only a wet hero lives through the blast, but the fountain that wets you wets the gas too.
format: 1
name: Bath Time
ground: |
  ..ggggssss....
  .ggggg#sssg...
  gggg###ss###..
  ggsswwsssssg..
  ggsswwwwssggg.
  .gsswswssdggg.
  .ggswwwssdsssg
  .wwwwwwgddsssg
  .wgdggggddsssg
  ..gddddddddgg.
  ..ggggggggdg..
  ....ggg..ggg..
heights: |
  ..44431111....
  .4433311111...
  433211111111..
  321111111111..
  2211111111111.
  .211111111111.
  .1111111111111
  .1111111111111
  .1111111111111
  ..11111111111.
  ..1111111111..
  ....111..111..
things: |
  ..P.O...E.....
  .O.M..........
  P......WW.....
  M.....G.......
  ..............
  .....F........
  ..............
  ..........._..
  ..............
  ........B.....
  ..........@...
  ..............
legend:
  G: {thing: gas, id: gas}
  W: cracked-wall
  F: {thing: fountain, opens: not weight, reach: 2.3}
  _: {thing: plate, sends: weight}
  B: block
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame]
needs: [flame, fountain, boil, detonate, block]
solution:
  - walk 7,9
  - push east 3
  - walk 7,5          # the bath
  - wait 0.5
  - walk 11,10
  - push north 2      # stops the fountain
  - walk 7,3
  - cast flame gas    # boils it dry
  - wait 1.5
  - cast flame gas
  - wait 1
  - walk 8,0
alternatives:
  blow the gas out of the spray:
    - walk 9,9
    - push west 5
    - walk 3,10
    - push north 2    # a stepping stone
    - walk 3,3
    - cast gust gas
    - walk 7,5
    - wait 0.5
    - walk 9,4
    - cast flame gas
    - wait 1.5
    - cast flame gas
    - wait 1
    - walk 8,0
traps:
  light it under the fountain:
    - walk 7,5
    - wait 0.5
    - walk 7,3
    - cast flame gas
    - wait 1.5
    - cast flame gas
    - wait 1.5
    - expect blocked 8,0
  stop the fountain before the bath:
    - walk 7,9
    - push east 3
    - walk 11,10
    - push north 2
    - walk 7,3
    - cast flame gas
    - wait 1.5
    - cast flame gas
    - expect defeat
