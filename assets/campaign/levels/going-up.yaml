# Metal in both gaps raises the first lift but keeps the second down, and the only switch that works from afar is the blight: frozen it is off, thawed it is on, and boiled away it is off again.
# Devices: two jobs, decoy, order, undoing
format: 1
name: Going Up
ground: |
  ..ggggggg....
  .gggggggggg..
  gssssssssggg.
  ggg.sww.ssdgg
  .....ww...ddg
  .gssssssssgdg
  ..gggsggsggdg
  ...gdddsddddg
  ....gggggggg.
heights: |
  ..4444443....
  .4444443332..
  333333322321.
  333.311.11111
  .....11...111
  .111111111111
  ..11111111111
  ...1111111111
  ....11111111.
things: |
  ..P..O.......
  .O......P.M..
  .E.|..V......
  ........Lx...
  .............
  ..T--X--.G...
  ............r
  .......m...@.
  .............
legend:
  G: {thing: generator, facing: west}
  "-": cable
  T: {thing: terminal, sends: power}
  X: blight
  m: metal-crate
  r: rod
  x: bramble
  L: {thing: lift, opens: power, to: 2}
  V: {thing: lift, opens: power, to: 2}
  "|": {thing: gate, opens: power}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [{frost: 1}, firebolt]
needs: [firebolt, frost, blight, cleanse, generator, cable, terminal, metal-crate, rod, lift]
solution:
  - walk 11,3
  - cast firebolt 9,3
  - walk 6,7
  - push east
  - walk 8,8
  - push north 2
  - lift 12,6
  - walk 6,6
  - cast frost 5,5
  - walk 8,3
  - cast firebolt 5,5    # on: wet blight is a wire
  - wait until power
  - wait 1.5
  - walk 6,2
  - cast firebolt 5,5    # off
  - wait until not power
  - wait 1.5
  - walk 4,3
  - throw 5,5            # on again
  - wait until power
  - walk 1,2
traps:
  clear the blight and mend both gaps:
    - walk 11,3
    - cast firebolt 9,3
    - walk 5,6
    - cast frost 5,5
    - strike 5,5
    - walk 8,7
    - push west 2
    - walk 5,8
    - push north 2
    - lift 12,6
    - walk 8,3
    - throw 8,5
    - wait until power
    - wait 1.5
    - walk 6,2
    - wait 5
    - expect blocked 4,2
  mend both gaps and run for the lift:
    - walk 11,3
    - cast firebolt 9,3
    - walk 5,6
    - cast frost 5,5
    - strike 5,5
    - walk 8,7
    - push west 2
    - walk 5,8
    - push north 2
    - lift 12,6
    - drop 8,5
    - wait 1
    - expect blocked 7,2
  spend the rod on the first gap:
    - walk 11,3
    - cast firebolt 9,3
    - lift 12,6
    - drop 8,5
    - walk 6,6
    - cast frost 5,5
    - walk 8,3
    - cast firebolt 5,5
    - wait 2
    - walk 6,2
    - cast firebolt 5,5
    - wait until not power
    - wait 1.5
    - expect blocked 1,2
