# Gas cannot climb to the wall, but a pot dipped in it can, and is the last link of the chain.
format: 1
name: High and Dry
ground: |
  ..ggggggggg..
  .ggggggggggg.
  gggggggggggg.
  gg#ggggggggg.
  gs#sgggggggf.
  ss#ssggggfwwf
  sssssdddggfff
  ss#ssdggdggg.
  .s#sggggddg..
  ..#.gffggddg.
  ....fwwf.gdg.
  .....ww...g..
heights: |
  ..443332222..
  .44311111122.
  443211111111.
  332211111111.
  322211111111.
  2222111111111
  2222111111111
  222211111111.
  .2221111111..
  ..2.11111111.
  ....1111.111.
  .....11...1..
things: |
  ..P.O.P..M...
  .O.M.......P.
  P............
  .M......GG...
  ........GG...
  ....S........
  E.W.S...f....
  ...pS........
  .............
  .............
  ..........@..
  .............
legend:
  f: campfire
  G: gas
  p: {thing: pot, id: pot}
  W: cracked-wall
  S: {thing: stairs, facing: west}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust]
needs: [gust, gas, pot, detonate]
solution:
  - walk 11,3
  - cast gust 8,4
  - wait 1
  - walk 8,3
  - cast gust 5,4
  - wait 1
  - walk 5,1
  - cast gust 4,4
  - wait 1
  - lift pot
  - walk 5,5
  - strike 5,6    # holds the pot out in the gas
  - walk 3,5
  - drop 3,6
  - walk 9,7
  - walk 9,6
  - cast gust 8,6
  - wait 2
  - walk 0,6
traps:
  blow the gas up the stairs:
    - walk 11,3
    - cast gust 8,4
    - wait 1
    - walk 8,3
    - cast gust 5,4
    - wait 1
    - walk 5,1
    - cast gust 4,4
    - wait 1
    - walk 7,6
    - cast gust 5,6
    - wait 1
    - walk 9,7
    - walk 9,6
    - cast gust 8,6
    - expect gone pot
    - expect blocked 0,6
  throw the poisoned pot at the wall:
    - lift pot
    - walk 7,4
    - strike 8,4
    - walk 5,6
    - throw 3,6
    - expect gone pot
    - expect blocked 0,6
