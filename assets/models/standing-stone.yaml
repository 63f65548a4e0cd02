# As tall as a tree's body, so that what it blocks is seen to be blocked. Its foot reaches below it, for one that is set on a fence.
format: 1
shapes:
  - {box: [0.62, 0.9, 0.56], at: [0, -0.3, 0], colour: [9a9088, c4bab0]}
  - {box: [0.5, 1.0, 0.44], at: [0.02, 0.62, 0], colour: [a89e94, d0c6ba]}
  - {box: [0.38, 0.85, 0.34], at: [-0.01, 1.52, 0.01], colour: [b4aaa0, dcd3c6]}
