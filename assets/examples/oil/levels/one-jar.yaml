# Oil on the bramble is not enough, as the spray puts out the torch; lay the branch by the bramble, and one jar oils both.
format: 1
name: One Jar
ground: |
  ..ggggsss..
  .gggggsssg.
  ggggggsssgg
  ggggg##ssss
  gggggsssssg
  gggggsssssg
  ggggggsssgg
  .gggddddgff
  .gdddddgffw
  ..gddggfwww
  ...ggggfww.
heights: |
  11333222211
  13322222221
  33222111111
  32222111111
  22211111111
  21111111111
  21111111111
  11111111111
  11111111111
  11111111111
  11111111111
things: |
  ...t.t.E...
  .t.........
  ..t....s..t
  t......beee
  ...........
  t.....o.o..
  ....a......
  .e.........
  .e.c.@.....
  ...........
  ....r......
legend:
  s: stairs
  t: tree
  b: bramble
  c: campfire
  r: {thing: branch, seconds: {burning: 8}}
  a: amphora
  e: fence
  o: {thing: fountain, reach: 2.5}
needs: [shed, amphora, branch]
solution:
  - lift 4,10
  - drop 7,4    # unlit, where the splash will reach it
  - lift 4,6
  - throw 7,3
  - lift 7,4
  - walk 4,8
  - strike 3,8
  - walk 7,5
  - strike 7,3
  - wait until calm
  - walk 7,0
traps:
  oil the bramble, then fetch fire:
    - lift 4,6
    - throw 7,3
    - lift 4,10
    - strike 3,8
    - walk 7,4
    - strike 7,3
    - drop 7,4
    - wait 8
    - expect blocked 7,0
  oil only the torch:
    - lift 4,6
    - throw 4,10
    - wait 2
    - lift 4,10
    - strike 3,8
    - walk 7,5
    - drop 7,4
    - wait 8
    - expect blocked 7,0
