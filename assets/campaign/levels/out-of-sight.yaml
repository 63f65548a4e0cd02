# The lift rises only while the lamb cannot see you, so the stone must keep up a wall of steam before it is half of her bridge.
# Devices: two jobs, order, undoing
format: 1
name: Out of Sight
ground: |
  .ggggggg....
  gggggdggg...
  gssssddgggg.
  ggsggddgddsg
  ggsggsdddddg
  ggsddddddgg.
  .ggssdddggg.
  ..wwwwsssss.
  ..wwwwg.....
  ...wwgsg....
  .....ggg....
heights: |
  .4443333....
  433331122...
  32222111111.
  322211111111
  322211111111
  32221111111.
  .3221111111.
  ..111111111.
  ..11111.....
  ...11111....
  .....111....
things: |
  .P.O..P.....
  O.......M...
  ............
  M.....k...E.
  ..I.._......
  .........@..
  ....L.......
  ......==z.<.
  ............
  ......l.....
  ............
legend:
  l: [{thing: plate, sends: home}, {thing: lamb, id: lamb, facing: north}]
  L: {thing: lift, opens: home}
  _: {thing: plate, sends: weight}
  "<": {thing: fan, facing: west, opens: weight}
  z: campfire
  "=": fence
  k: {thing: block, id: stone}
  I: {thing: ice-block, id: ice}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
needs: [fan, block, ice-block, boil, steam, lift]
solution:
  - walk 7,3
  - push west
  - walk 5,2
  - push south
  - walk 6,6
  - wait 2
  - walk 4,6
  - wait until home
  - wait 1.5
  - walk 3,6
  - walk 2,5
  - push north
  - wait 2
  - walk 1,2
  - push east
  - wait 3
  - walk 5,3
  - push south 3
  - walk 5,1
  - push south
  - wait 4
  - walk 5,8
  - wait 2
  - walk 5,5
  - wait 2
  - walk 8,4
  - wait 2
  - walk 10,3
  - wait 2
traps:
  start the bridge with the stone:
    - walk 7,3
    - push west
    - walk 5,2
    - push south 4
    - wait 2
    - walk 6,6
    - wait 2
    - walk 4,6
    - wait 10
    - expect blocked 3,6
  slide the ice first:
    - walk 7,3
    - push west
    - walk 5,2
    - push south
    - walk 6,6
    - wait 2
    - walk 4,6
    - wait until home
    - wait 1.5
    - walk 3,6
    - walk 2,5
    - push north
    - wait 2
    - walk 1,2
    - push east
    - wait 3
    - walk 5,1
    - push south
    - wait 4
    - expect blocked 5,7
  just stand on the lift:
    - walk 6,6
    - wait 2
    - walk 4,6
    - wait 10
    - expect blocked 3,6
