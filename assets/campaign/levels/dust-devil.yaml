# A wall keeps the campfire from the wet blight and no fire clears the dry one, but a whirlwind carries whatever it passes through.
# Devices: missing part, second prize
format: 1
name: Dust Devil
ground: |
  ..ggggggg......
  .g#sssssg......
  gg#s...........
  gggssg....gg...
  ggssssfffdddgg.
  .gssss...gggdg.
  .gsssg.....#dgg
  ..gssg.....#ddd
  .......s...gddd
  ...........gddg
  ..ggs..sddddgg.
  ...gg..ggggg...
heights: |
  ..3333333......
  .31111222......
  3211...........
  211111....11...
  21111111111111.
  .11111...11111.
  .11111.....1111
  ..1111.....1111
  .......1...1111
  ...........1111
  ..111..1111111.
  ...11..11111...
things: |
  ..P.O..P.......
  .O...S.E.......
  P..X...........
  ...............
  M.===..X.......
  ..=i=..........
  ..===..........
  ..............@
  .......b.....f.
  ...............
  ....Y..........
  .........*.....
legend:
  f: campfire
  b: brazier
  "=": fence
  i: ice-block
  X: blight
  Y: {thing: blight, sends: cured}
  "*": {thing: wisp, opens: cured}
  S: {thing: stairs, facing: east}
  P: {thing: tree, model: pine}
  O: {thing: tree, model: oak}
  M: {thing: tree, model: maple}
skills: [whirlwind]
needs: [whirlwind, brazier, ice-block, cleanse, shatter]
solution:
  - walk 14,8
  - cast whirlwind 7,8
  - wait 2
  - walk 7,10
  - cast whirlwind 7,4    # wet blight steams away
  - wait 2
  - walk 3,7
  - cast whirlwind 3,2
  - wait 1.5
  - strike 3,2            # frozen blight shatters
  - wait 1
  - walk 7,1
wisp:
  - walk 14,8
  - cast whirlwind 7,8
  - wait 2
  - walk 7,10
  - cast whirlwind 7,4
  - wait 2
  - walk 3,3
  - cast whirlwind 4,10    # no blow reaches this one, but its frost thaws to water
  - wait 2
  - walk 10,5
  - wait 12
  - cast whirlwind 4,10
  - wait until cured
  - walk 9,11
  - walk 3,7
  - cast whirlwind 3,2
  - wait 1.5
  - strike 3,2
  - wait 1
  - walk 7,1
traps:
  an empty whirlwind:
    - walk 9,4
    - cast whirlwind 7,4
    - wait 3
    - expect blocked 5,4
  strike it:
    - strike 7,4
    - wait 1
    - expect blocked 5,4
