# A duck and her young, who swim round the pond.
format: 1
rig: machine
shadow: false
parts:
  brood:
    spin: [0, 0.05, 0]
    pivot: [0, 0, 0]
    shapes:
      - {ball: 0.17, at: [0, 0.05, 0.6], scale: [1.4, 0.8, 1], colour: [e3d7c2, fffdf5]}
      - {ball: 0.1, at: [0.17, 0.24, 0.6], colour: fffdf5}
      - {box: [0.11, 0.035, 0.07], bevel: 0, at: [0.3, 0.23, 0.6], colour: f5902a}
      - {ball: 0.09, detail: 0, at: [-0.42, 0.03, 0.46], colour: ffd84a}
      - {ball: 0.06, detail: 0, at: [-0.36, 0.14, 0.5], colour: ffe878}
      - {ball: 0.09, detail: 0, at: [-0.6, 0.03, 0.16], colour: ffd84a}
      - {ball: 0.06, detail: 0, at: [-0.58, 0.14, 0.23], colour: ffe878}
