# With the crate on the plate there is no way home, so stop the fan again, freeze the relic in the calm, and start it from the home side.
# Devices: sequel, undoing, order, two jobs, decoy
format: 1
name: The Far Side
ground: |
  ...ggggg...
  .gggggsggg.
  .gggggsssgg
  gggsggsssgg
  ggdddgsgsg.
  ggsddgsgdg.
  ggdddiwddg.
  .gdggg..gg.
  gddggg.....
  ..ddgg.....
  ...gg......
heights: |
  ...55544...
  .554444433.
  .5433442233
  44322342222
  4311124211.
  3211124111.
  2111111111.
  .11111..11.
  111111.....
  ..1111.....
  ...11......
things: |
  ...P.O.....
  .P..M...P..
  .O....F...O
  P..........
  M.......N..
  .._...r....
  ..A........
  ...........
  E.I........
  ....@......
  ...........
legend:
  r: {thing: relic, id: relic, seconds: {frozen: 45}}
  F: {thing: fan, facing: south, opens: weight}
  _: {thing: plate, sends: weight}
  A: {thing: crate, id: crate}
  I: {thing: ice-block, id: ice}
  N: {thing: stairs, facing: north}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [flame, {frost: 1}]
needs: [fan, plate, ice-block, frost, flame]
solution:
  - walk 2,7
  - push north
  - walk 2,9
  - push north
  - wait 1.5
  - walk 1,6
  - push east
  - wait 2
  - walk 2,4
  - push south    # the fan stops
  - walk 8,3
  - cast frost relic
  - walk 4,6
  - cast flame ice
  - walk 3,5
  - wait 6
  - walk 2,5
  - wait 2.5
  - walk 5,6
  - lift relic
  - walk 0,8
traps:
  leave the fan running:
    - walk 2,7
    - push north
    - walk 2,9
    - push north
    - wait 1.5
    - walk 1,6
    - push east
    - wait 2
    - walk 7,6
    - cast flame ice
    - walk 8,3
    - wait 6
    - cast frost relic
    - wait 3
    - walk 7,6
    - lift relic
    - expect blocked 0,8
  take the crate over as before:
    - walk 2,7
    - push north
    - walk 2,9
    - push north
    - wait 1.5
    - walk 1,6
    - push east
    - wait 2
    - walk 2,4
    - push south
    - walk 1,6
    - push east 3
    - wait 2
    - walk 5,6
    - push east
    - wait 1
    - walk 6,6
    - push east
    - cast flame ice
    - walk 8,3
    - wait 5
    - cast frost relic
    - walk 9,6
    - push west 2
    - wait 1
    - walk 2,5
    - expect lost
  start the fan with the ice still there:
    - walk 2,7
    - push north
    - walk 2,9
    - push north
    - wait 1.5
    - walk 1,6
    - push east
    - wait 2
    - walk 2,4
    - push south
    - walk 8,3
    - cast frost relic
    - walk 2,5
    - expect lost
  leave the ice under it:
    - walk 2,7
    - push north
    - walk 2,9
    - push north
    - wait 1.5
    - walk 1,6
    - push east
    - wait 2
    - walk 8,3
    - cast frost relic
    - expect lost
  float the crate:
    - walk 1,6
    - push east 3
    - wait 2
    - walk 8,3
    - cast frost relic
    - walk 2,5
    - expect lost
