# Shoved ice never stops and blown ice goes three tiles, so thaw it for the odd step and freeze it again for the rest.
format: 1
name: A Slippery Customer
ground: |
  ....ggg..gssg..
  ..ggggggg#ssg..
  .gggddddssssg..
  gggdddgww#ss...
  gsssddwww......
  gssssswwww.....
  .ssssiiiiiiiiii
heights: |
  ....222..1111..
  ..22222211111..
  .222111111111..
  222111111111...
  211111111......
  2111111111.....
  .11111111111111
things: |
  ....P.O........
  ..P.........P..
  .M.......|.E...
  P..............
  ....@..........
  ..J............
  ....I...._..._.
legend:
  I: {thing: ice-block, id: first}
  J: {thing: ice-block, id: second}
  _: {thing: plate, sends: weight}
  "|": {thing: gate, opens: weight}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [gust, flame, frost]
needs: [ice-block, gust, thaw, freeze]
solution:
  - walk 3,6
  - cast gust first
  - walk 6,6
  - cast gust first
  - walk 9,6
  - cast gust first
  - walk 2,4
  - cast flame second
  - push south
  - cast frost second
  - walk 1,6
  - cast flame second
  - push east    # the odd step
  - cast frost second
  - cast gust second
  - walk 5,6
  - cast gust second
  - walk 11,2
alternatives:
  stop one against the other:
    - walk 3,6
    - cast gust first
    - walk 6,6
    - cast gust first
    - walk 2,4
    - cast flame second
    - push south
    - cast frost second
    - walk 1,6
    - cast gust second
    - walk 4,6
    - cast gust second
    - wait 1
    - walk 5,6
    - cast gust second
    - walk 7,6
    - cast frost 8,5
    - cast frost 9,5
    - walk 9,5
    - cast gust 11,6    # past the second, at the first
    - walk 11,2
traps:
  shove it down the run:
    - walk 3,6
    - push east
    - wait 3
    - expect gone 4,6
  thaw it and shove it:
    - walk 3,6
    - cast flame first
    - push east
    - wait 3
    - expect gone 4,6
  shove the second into line:
    - walk 2,4
    - push south
    - expect gone 2,5
  blow both from where they stand:
    - walk 3,6
    - cast gust first
    - walk 6,6
    - cast gust first
    - walk 9,6
    - cast gust first
    - walk 2,4
    - cast flame second
    - push south
    - cast frost second
    - walk 1,6
    - cast gust second
    - walk 4,6
    - cast gust second
    - walk 7,6
    - cast gust second
    - wait 2
    - expect blocked 11,2
