# Two gaps and a lamb that will not stay on the plate want three frosts, so blow the floe to the first gap and back again once the lamb is over.
# Devices: two jobs, undoing, order, second prize
format: 1
name: Thin Ice
ground: |
  ....gggssss..
  ..gggswsssg..
  .gggwwwsssg..
  ggggwwwsfs#..
  ggdfgwwwfdg..
  ggdfwwwwfdg..
  ggdfsgggfdddd
  .gdffffffdg..
  .gddddddddg..
  ...gggg......
heights: |
  ....4331111..
  ..443111111..
  .4331111111..
  43221111111..
  32111111111..
  21111111111..
  1111111111111
  1111111111111
  1111111111111
  1111111111111
things: |
  ....P.O..E...
  ..O..*.......
  .P.M.........
  ........=|...
  P..=l...=....
  M..=...I=....
  ...=_...=....
  ...======@...
  .............
  .............
legend:
  l: {thing: lamb, id: lamb, facing: south}
  I: {thing: ice-block, id: floe}
  _: {thing: plate, sends: weight}
  "|": {thing: gate, opens: weight, facing: south}
  "=": fence
  "*": wisp
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, {frost: 2}]
needs: [lamb, ice-block, plate, frost, frozen]
solution:
  - walk 9,5
  - cast gust floe    # away from where it is wanted
  - walk 2,6
  - wait 3
  - cast gust floe
  - wait 1
  - cast frost lamb
  - walk 7,3
  - cast frost 7,4
  - walk 5,6
  - cast flame lamb
  - walk 7,3
  - wait 1.5
  - walk 9,0
  - wait 2
alternatives:
  let the ice melt and walk out of sight:
    - walk 2,6
    - cast frost 4,5
    - wait 3
    - walk 9,6
    - wait 8
    - walk 12,6
    - wait until weight
    - walk 7,2
    - cast frost 7,4
    - walk 7,4
    - wait 2
    - walk 7,3
    - wait 1.5
    - walk 9,0
    - wait 2
wisp:
  - walk 9,5
  - cast gust floe    # away from where it is wanted
  - walk 2,6
  - wait 3
  - cast gust floe
  - wait 1
  - walk 12,6
  - wait 6
  - wait until weight    # it cannot get home, and waits as near as it can
  - walk 7,1
  - cast frost 6,1
  - walk 5,1
  - walk 7,2
  - cast frost 7,4
  - walk 7,4
  - wait 2
  - walk 7,3
  - wait 1.5
  - walk 9,0
  - wait 2
traps:
  freeze the gap and then the lamb:
    - walk 2,6
    - cast frost 4,5
    - wait 3
    - cast frost lamb
    - walk 7,3
    - expect blocked 7,5
  freeze the gap and walk to the gate:
    - walk 2,6
    - cast frost 4,5
    - wait 3
    - walk 9,4
    - wait 2
    - expect blocked 9,2
  blow the floe from under the lamb:
    - walk 9,5
    - cast gust floe    # away from where it is wanted
    - walk 2,6
    - wait 3
    - walk 2,5
    - wait 2
    - cast gust floe
    - expect lost
  freeze the lamb before the gust:
    - walk 9,5
    - cast gust floe    # away from where it is wanted
    - walk 2,6
    - wait 3
    - cast frost lamb
    - cast gust 5,5
    - wait 2
    - expect blocked 9,2
