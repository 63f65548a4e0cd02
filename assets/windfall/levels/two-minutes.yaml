# A round against the clock.
format: 1
name: Two Minutes
theme: springs
ground: |
  .ggggg.ggww
  gssssssssss
  gsggggggggg
  gsggggdgggg
  gsgggdddggg
  gsggdddddgg
  gsgddddddgg
  .sggddddggg
  gsgggddgggg
  wsggggggggg
  wsggggggggg
heights: |
  .33332.2222
  32222222222
  32111111111
  32111111111
  32111111111
  22111111111
  22111111111
  .2111111111
  22111111111
  22111111111
  22111111111
things: |
  ....T...T..
  .*.........
  ...........
  ...........
  T..........
  ...........
  ......@....
  ...........
  T..........
  ...........
  ...........
legend:
  "*": two-minute-weather
  T: tree
