format: 1
rig: portal
size: 1.12
light: 1.3
parts:
  arch:
    shapes:
      - {box: [1.3, 0.06, 0.74], bevel: 0, at: [0, 0.02, 0], colour: e3d7c2}
      - {box: [0.35, 0.22, 0.42], bevel: 0.035, at: [0.54, 0.13, 0], mirror: true, colour: [b3a698, d9ccb8]}
      - {box: [0.27, 0.72, 0.32], bevel: 0.035, at: [0.54, 0.6, 0], rough: 0.008, mirror: true, colour: [c4b7a6, efe3cf]}
      - {box: [0.32, 0.07, 0.38], bevel: 0, at: [0.54, 0.98, 0], mirror: true, colour: [d8a024, f8e060]}
      - {box: [0.27, 0.34, 0.32], bevel: 0.035, at: [0.5, 1.16, 0], turn: [0, 0, 12], mirror: true, colour: [c4b7a6, efe3cf]}
      - {box: [0.27, 0.38, 0.34], bevel: 0.035, at: [0.32, 1.45, 0], turn: [0, 0, 50], mirror: true, colour: [c4b7a6, efe3cf]}
      - {box: [0.34, 0.34, 0.42], bevel: 0.045, at: [0, 1.59, 0], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.1, 0], [0.08, 0.04], [0.2, 0.12], [0.24, 0.22], [0.195, 0.22]], sides: 7, at: [0, 1.75, 0], colour: [d8a024, f8e060]}
      - {lathe: [[0.195, 0.22], [0.12, 0.14], [0, 0.13]], sides: 7, at: [0, 1.75, 0], colour: ff7a2b}
      - {box: [0.1, 0.1, 0.43], bevel: 0, at: [0, 1.59, 0], turn: [0, 0, 45], glow: true, colour: ffd66e}
      - {box: [0.05, 0.3, 0.34], bevel: 0, at: [0.54, 0.62, 0], mirror: true, glow: true, colour: ffd66e}
      - {lathe: [[0.105, 0], [0.19, 0.149], [0.118, 0.341], [0, 0.62]], sides: 6, at: [0, 1.91, 0], rough: 0.019, glow: true, colour: [ff7a1e, ffe870]}
      - {lathe: [[0.057, 0], [0.105, 0.105], [0, 0.322]], sides: 4, at: [0.04, 1.91, 0.111], turn: [13, 20, 0], glow: true, colour: [f2482b, ffb638]}
      - {lathe: [[0.057, 0], [0.105, 0.105], [0, 0.409]], sides: 4, at: [0.111, 1.91, -0.04], turn: [13, 110, 0], glow: true, colour: [f2482b, ffb638]}
      - {lathe: [[0.057, 0], [0.105, 0.105], [0, 0.322]], sides: 4, at: [-0.04, 1.91, -0.111], turn: [13, 200, 0], glow: true, colour: [f2482b, ffb638]}
      - {lathe: [[0.057, 0], [0.105, 0.105], [0, 0.409]], sides: 4, at: [-0.111, 1.91, 0.04], turn: [13, 290, 0], glow: true, colour: [f2482b, ffb638]}
      - {ball: 0.13, detail: 0, at: [0.62, 0.045, 0.36], scale: [1.1, 0.75, 1.1], colour: [3a8550, 7cc05a]}
      - {lathe: [[0, -0.057], [0.095, 0.024], [0, 0.043]], sides: 5, at: [0.692, 0.156, 0.425], colour: [ff7f96, ffc2c8]}
      - {lathe: [[0, -0.057], [0.095, 0.024], [0, 0.043]], sides: 5, at: [0.548, 0.208, 0.36], colour: [ffc83a, fff08a]}
      - {ball: 0.13, detail: 0, at: [-0.6, 0.045, 0.36], scale: [1.1, 0.75, 1.1], colour: [3a8550, 7cc05a]}
      - {lathe: [[0, -0.057], [0.095, 0.024], [0, 0.043]], sides: 5, at: [-0.528, 0.156, 0.425], colour: [ffc83a, fff08a]}
      - {lathe: [[0, -0.057], [0.095, 0.024], [0, 0.043]], sides: 5, at: [-0.671, 0.208, 0.36], colour: [f5eee4, fffdf5]}
      - {ball: 0.13, detail: 0, at: [0.76, 0.045, -0.14], scale: [1.1, 0.75, 1.1], colour: [3a8550, 7cc05a]}
      - {lathe: [[0, -0.057], [0.095, 0.024], [0, 0.043]], sides: 5, at: [0.832, 0.156, -0.075], colour: [f0533f, ff8f5e]}
      - {lathe: [[0, -0.057], [0.095, 0.024], [0, 0.043]], sides: 5, at: [0.689, 0.208, -0.14], colour: [ff7f96, ffc2c8]}
  veil:
    shapes:
      - {box: [0.82, 1.2, 0.05], bevel: 0, at: [0, 0.64, 0], glow: true, colour: [f5dfa8, e8b860]}
      - {box: [0.56, 0.26, 0.05], bevel: 0, at: [0, 1.37, 0], glow: true, colour: [e8b860, e0aa50]}
