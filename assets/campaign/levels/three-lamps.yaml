# The stairs lead up behind the high brazier but no whirlwind brings fire up them, so the fire must start at the top or be sent up some other way.
# Devices: yard, decoy, second prize
format: 1
name: Three Lamps
ground: |
  .gg.ggg....ggg.
  .gs.gggg...gs..
  ggs.sss.....s..
  ggs..ssssss....
  ggs..sggdg.....
  .gs..ggdddggsg.
  .gf..gddsddddg.
  ..fffdddddfdgs.
  .....gggggfdgg.
  .....gg..wwg...
heights: |
  .33.333....222.
  .32.3333...21..
  332.222.....1..
  332..211111....
  221..11111.....
  .21..111111111.
  .21..111111111.
  ..111111111111.
  .....111111111.
  .....11..111...
things: |
  ..P.O.P....O.P.
  .M..........R..
  P.....*.....C..
  .....BL.._=....
  O.N.....c......
  ...............
  ........a......
  ....X........H.
  .......g...@...
  ...............
legend:
  a: {thing: brazier, sends: lamps}
  B: {thing: brazier, sends: lamps}
  C: [blight, {thing: brazier, sends: lamps}]
  X: blight
  "=": fence
  R: {thing: ram, id: ram, facing: south}
  L: {thing: lift, opens: weight, to: 2}
  _: {thing: plate, sends: weight}
  c: {thing: crate, id: crate}
  g: {thing: gas, id: gas}
  N: {thing: stairs, facing: north}
  H: hearth
  "*": wisp
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [{frost: 1}, whirlwind, {firebolt: 1}]
win: {signal: lamps}
needs: [whirlwind, firebolt, frost]
solution:
  - walk 11,7
  - cast frost 10,7
  - walk 11,7
  - cast whirlwind 4,7
  - walk 5,7
  - wait 0.5
  - strike 4,7
  - walk 10,8
  - cast whirlwind 12,2
  - walk 12,5              # the ram shatters the frozen plinth
  - wait 5
  - walk 2,1
  - cast firebolt 5,3      # the fire starts at the top
  - cast whirlwind 8,6
  - wait 2
  - walk 7,7
  - cast whirlwind 12,2
  - wait 2
alternatives:
  a blast at the foot of the pillar:
    - walk 9,8
    - cast frost 10,7
    - walk 10,8
    - cast whirlwind 12,2
    - walk 12,5
    - wait 5
    - walk 8,8
    - cast whirlwind gas
    - wait 2
    - walk 5,9
    - cast whirlwind gas
    - wait 2
    - walk 9,7
    - cast firebolt 8,6
    - cast whirlwind 5,4
    - wait 2
    - walk 7,7
    - cast whirlwind 12,2
    - wait 2
  a burning crate on the lift:
    - walk 10,8
    - cast frost 10,7
    - cast whirlwind 12,2
    - walk 12,5
    - wait 5
    - walk 8,5
    - push north
    - walk 9,3
    - push west
    - wait 1
    - push west
    - walk 9,7
    - cast firebolt 8,6
    - cast whirlwind crate
    - walk 9,4
    - wait 1
    - walk 9,3
    - wait 3
    - walk 7,7
    - cast whirlwind 12,2
    - wait 2
wisp:
  - walk 8,5
  - push north
  - walk 8,5
  - walk 10,8
  - cast frost 10,7
  - walk 10,8
  - cast whirlwind crate
  - walk 10,8
  - cast whirlwind 12,2
  - walk 6,7
  - walk 6,3
  - cast whirlwind crate   # the frozen crate skates on to the plate
  - wait 2
  - walk 6,2
  - cast firebolt 5,3
  - walk 4,2
  - cast whirlwind 8,6
  - wait 9                 # the plinth thaws, and is steamed away
  - walk 7,7
  - cast whirlwind 12,2
  - wait 2
traps:
  burn a way up the stairs:
    - walk 10,8
    - cast frost 10,7
    - cast whirlwind 12,2
    - walk 12,5
    - wait 5
    - walk 9,6
    - cast firebolt 8,6
    - cast whirlwind 4,7
    - walk 7,7
    - cast whirlwind 12,2
    - wait 2
    - walk 2,3
    - cast whirlwind 5,3
    - wait 2
    - expect gone 4,7
  bolt the high one and blow from below:
    - walk 10,8
    - cast frost 10,7
    - cast whirlwind 12,2
    - walk 12,5
    - wait 5
    - walk 7,5
    - cast firebolt 5,3
    - walk 5,5
    - cast whirlwind 5,3
    - wait 2
    - expect blocked 2,1
