# The pot that steams the gate open must be the bomb that lets you out, and then the only wet thing left to raise the lift is you.
# Devices: two jobs, missing part, undoing, order
format: 1
name: All Steamed Up
ground: |
  .gggggssssg..
  gggsssssssss.
  gggssssssssg.
  gggssssssssg.
  gg#sssssssss.
  .g#s###s####.
  ...dsssssssg.
  .wwgggssssddg
  wwwgggssssgdg
  wwggggggddgdg
  .wwggggggdgsg
  ....gggggd...
heights: |
  .4443333111..
  443311131111.
  444311111111.
  444211111111.
  442211111111.
  .42221111111.
  ...211111111.
  .111111111111
  1111111111111
  1111111111111
  .111111111111
  ....111111...
things: |
  .P.O..E.V....
  O...-...L=z<.
  .......I.....
  M............
  .............
  .P.|...W.....
  ....S........
  .......Fv....
  ..........=x=
  .....C....=.=
  .......p..=f=
  .........@...
legend:
  f: {thing: lantern, id: lantern}
  p: {thing: pot, id: pot, seconds: {poisoned: 45}}
  x: bramble
  C: spore-cap
  F: {thing: fountain, opens: not weight, reach: 2}
  v: {thing: vane, sends: puff, hold: 1}
  "|": {thing: gate, opens: puff}
  W: cracked-wall
  I: {thing: ice-block, id: ice}
  "-": {thing: plate, sends: weight}
  z: brazier
  "<": {thing: fan, facing: west}
  V: {thing: vane, sends: wind, hold: 6}
  L: {thing: lift, opens: wind, to: 3}
  "=": fence
  S: {thing: stairs, facing: west}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: {flame: 1}
needs: [spore-cap, pot, fountain, ice-block, lift, boil, detonate]
solution:
  - walk 11,7
  - cast flame 11,8
  - wait 5
  - lift lantern
  - walk 11,7
  - walk 10,6
  - drop 9,6
  - lift pot
  - walk 6,8
  - strike 5,8
  - walk 7,6
  - drop 8,6
  - walk 4,1
  - wait 4
  - walk 8,2
  - push west
  - wait 2
  - walk 4,3
  - push north
  - wait 1.5
  - walk 9,7
  - lift lantern
  - walk 7,6
  - walk 7,4
  - walk 10,2
  - strike 10,1
  - walk 8,2
  - walk 5,1
  - strike 4,1    # thaws the weight, so that the fountain runs again
  - walk 6,3
  - drop 6,2
  - walk 7,6
  - wait until not weight
  - wait 1
  - lift lantern
  - walk 8,2
  - walk 8,1
  - wait until wind
  - wait 1.5
  - walk 7,0
  - walk 6,0
traps:
  steam the gate open and stop the fountain:
    - walk 11,7
    - cast flame 11,8
    - wait 5
    - lift lantern
    - walk 11,7
    - walk 10,6
    - drop 9,6
    - lift pot
    - walk 7,6
    - drop 8,6
    - walk 8,2
    - push west
    - wait 2
    - walk 4,3
    - push north
    - wait 1.5
    - wait 5
    - expect blocked 9,7
  bring the lantern through the gate:
    - walk 11,7
    - cast flame 11,8
    - wait 5
    - lift lantern
    - walk 11,7
    - walk 10,6
    - drop 9,6
    - lift pot
    - walk 7,6
    - drop 8,6
    - walk 9,7
    - lift lantern
    - wait 4
    - expect blocked 3,4
  carry the lantern through the spray:
    - walk 11,7
    - cast flame 11,8
    - wait 5
    - lift lantern
    - walk 11,7
    - walk 10,6
    - drop 9,6
    - lift pot
    - walk 6,8
    - strike 5,8
    - walk 7,6
    - drop 8,6
    - walk 4,1
    - wait 4
    - walk 9,7
    - lift lantern
    - walk 7,6
    - expect lost
  step on the lift dry:
    - walk 11,7
    - cast flame 11,8
    - wait 5
    - lift lantern
    - walk 11,7
    - walk 10,6
    - drop 9,6
    - lift pot
    - walk 6,8
    - strike 5,8
    - walk 7,6
    - drop 8,6
    - walk 4,1
    - wait 4
    - walk 8,2
    - push west
    - wait 2
    - walk 4,3
    - push north
    - wait 1.5
    - walk 9,7
    - lift lantern
    - walk 7,6
    - walk 7,4
    - walk 10,2
    - strike 10,1
    - wait 20
    - walk 8,1
    - wait 3
    - expect defeat
