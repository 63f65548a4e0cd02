# A frozen stone is blown three tiles, which is past the plate, so put out the fire that would thaw it and blow it to the far end first.
# Devices: order, undoing
format: 1
name: First Frost
ground: |
  ...ggggggg#ss
  ..gggssssssss
  .ggggggggd...
  .ggggggggdg..
  gggsssssgdg..
  ggdggggggdg..
  ggddddddddg..
  .ggggdgggg...
  .wwwwwwwww...
  ..wwwwwwww...
  ..wwgdggw....
  ...wgggww....
heights: |
  ...4444332111
  ..44322111111
  .443222211111
  .332222111111
  3221111111111
  2111111111111
  1111111111111
  1111111111111
  1111111111111
  1111111111111
  1111111111111
  1111111111111
things: |
  ...P.O..P...E
  ..O..A|S..W..
  .P.M....=....
  .......f=....
  P..._R..=....
  ...======....
  .............
  .............
  .............
  .............
  ......@......
  .............
legend:
  f: {thing: campfire, id: fire}
  R: {thing: block, id: stone}
  _: {thing: plate, sends: weight}
  "|": {thing: gate, opens: weight, facing: east}
  A: [{thing: stairs, facing: west}, {thing: boulder, id: boulder}]
  S: {thing: stairs, facing: west}
  W: {thing: cracked-wall, facing: east}
  "=": fence
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost]
needs: [frost, gust, block, boulder]
solution:
  - walk 5,10
  - cast frost 5,9
  - cast frost 5,8
  - walk 5,6
  - walk 9,4
  - cast frost fire
  - walk 4,6
  - cast frost stone
  - walk 2,5
  - cast gust stone    # away from the plate
  - wait 1
  - walk 9,4
  - cast gust stone
  - wait until weight
  - wait 4
  - walk 12,0
traps:
  blow it straight at the plate:
    - walk 5,10
    - cast frost 5,9
    - cast frost 5,8
    - walk 5,6
    - walk 7,6
    - cast frost stone
    - walk 8,6
    - cast gust stone
    - wait 5
    - expect blocked 12,0
  leave the fire burning:
    - walk 5,10
    - cast frost 5,9
    - cast frost 5,8
    - walk 5,6
    - cast frost stone
    - walk 2,5
    - cast gust stone
    - wait 2
    - walk 9,4
    - cast gust stone
    - wait 5
    - expect blocked 12,0
  walk into the pen:
    - walk 5,10
    - cast frost 5,9
    - cast frost 5,8
    - walk 2,5
    - expect blocked 3,4
