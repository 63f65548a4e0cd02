# Only a wet hero lives through the blast, but the fountain that wets you wets the gas too.
format: 1
name: Bath Time
ground: |
  ...gggssss....
  ..ggggssssg...
  .gggg#ssss#g..
  gggg##ss###ww.
  gggssssssswww.
  ggwssssssswwww
  gwwsssddggwww.
  gwwwggddgggww.
  .wwwggddddgg..
  ..wwgssssddg..
  ...ggssssgdg..
  .....ggg.gg...
heights: |
  ...4432222....
  ..444311112...
  .44331111112..
  4333111111111.
  3321111111111.
  32111111111111
  2111111111111.
  2111111111111.
  .11111111111..
  ..1111111111..
  ...111111111..
  .....111.11...
things: |
  ...P..........
  ..O.P..E......
  .M............
  P.....WW......
  .O...G........
  M...F.........
  ..............
  ..............
  ...........@..
  ......._.B....
  ..............
  ..............
legend:
  G: {thing: gas, id: gas}
  W: cracked-wall
  F: {thing: fountain, opens: weight}
  _: {thing: plate, sends: weight}
  B: block
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame]
needs: [flame, fountain, boil, detonate, block]
solution:
  - walk 10,9
  - push west 2
  - walk 5,6      # the bath
  - walk 8,9
  - push west
  - walk 5,5
  - cast flame gas    # boils it dry
  - wait 1.5
  - cast flame gas
  - wait 1
  - walk 7,1
alternatives:
  blow the gas out of the spray:
    - walk 10,9
    - push west 2
    - walk 3,4
    - cast gust gas
    - wait 2
    - cast flame gas
    - wait 1.5
    - cast flame gas
    - wait 1
    - walk 7,1
traps:
  light it dry:
    - cast flame gas
    - expect defeat
  light it under the fountain:
    - walk 10,9
    - push west 2
    - walk 5,5
    - cast flame gas
    - wait 1.5
    - cast flame gas
    - wait 1.5
    - expect blocked 7,1
