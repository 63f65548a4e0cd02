format: 1
rig: portal
size: 1.12
light: 1.3
parts:
  arch:
    shapes:
      - {box: [1.5, 0.06, 0.74], bevel: 0, at: [0, 0.02, 0], colour: e3d7c2}
      - {box: [0.43, 0.22, 0.52], bevel: 0.035, at: [0.58, 0.13, 0], mirror: true, colour: [b3a698, d9ccb8]}
      - {box: [0.35, 0.72, 0.42], bevel: 0.035, at: [0.58, 0.6, 0], rough: 0.008, mirror: true, colour: [c4b7a6, efe3cf]}
      - {box: [0.4, 0.07, 0.48], bevel: 0, at: [0.58, 0.98, 0], mirror: true, colour: [d8a024, f8e060]}
      - {box: [0.35, 0.34, 0.42], bevel: 0.035, at: [0.54, 1.16, 0], turn: [0, 0, 12], mirror: true, colour: [c4b7a6, efe3cf]}
      - {box: [0.35, 0.42, 0.44], bevel: 0.035, at: [0.36, 1.48, 0], turn: [0, 0, 50], mirror: true, colour: [c4b7a6, efe3cf]}
      - {box: [0.44, 0.66, 0.52], bevel: 0.045, at: [0, 1.75, 0], colour: [c4b7a6, efe3cf]}
      - {box: [1.36, 0.16, 0.46], bevel: 0.03, at: [0, 1.74, 0], colour: [b3a698, d9ccb8]}
      - {box: [0.54, 0.07, 0.58], bevel: 0, at: [0, 2.08, 0], colour: [d8a024, f8e060]}
      - {lathe: [[0.17, 0], [0.15, 0.449]], sides: 5, at: [0.475, 1.688, 0], turn: [54, 90, 0], mirror: true, colour: [e3d7c2, fffaf0]}
      - {lathe: [[0.15, 0], [0.115, 0.382]], sides: 5, at: [0.826, 1.905, 0], turn: [17, 90, 0], mirror: true, colour: [e3d7c2, fffaf0]}
      - {lathe: [[0.115, 0], [0.07, 0.35]], sides: 5, at: [0.954, 2.229, 0], turn: [19, -90, 0], mirror: true, colour: [d8a024, f8e060]}
      - {lathe: [[0.07, 0], [0, 0.355]], sides: 5, at: [0.871, 2.529, 0], turn: [45, -90, 0], mirror: true, colour: [d8a024, f8e060]}
      - {lathe: [[0.1, 0], [0.08, 0.04], [0.2, 0.12], [0.24, 0.22], [0.195, 0.22]], sides: 7, at: [0, 2.1, 0], scale: [1.3, 1.3, 1.3], colour: [d8a024, f8e060]}
      - {lathe: [[0.195, 0.22], [0.12, 0.14], [0, 0.13]], sides: 7, at: [0, 2.1, 0], scale: [1.3, 1.3, 1.3], colour: ff7a2b}
      - {box: [0.1, 0.1, 0.53], bevel: 0, at: [0, 1.72, 0], turn: [0, 0, 45], glow: true, colour: ffd66e}
      - {box: [0.05, 0.3, 0.44], bevel: 0, at: [0.58, 0.62, 0], mirror: true, glow: true, colour: ffd66e}
      - {lathe: [[0.136, 0], [0.247, 0.193], [0.153, 0.443], [0, 0.806]], sides: 6, at: [0, 2.308, 0], rough: 0.025, glow: true, colour: [ff7a1e, ffe870]}
      - {lathe: [[0.074, 0], [0.136, 0.137], [0, 0.419]], sides: 4, at: [0.052, 2.308, 0.144], turn: [13, 20, 0], glow: true, colour: [f2482b, ffb638]}
      - {lathe: [[0.074, 0], [0.136, 0.137], [0, 0.532]], sides: 4, at: [0.144, 2.308, -0.052], turn: [13, 110, 0], glow: true, colour: [f2482b, ffb638]}
      - {lathe: [[0.074, 0], [0.136, 0.137], [0, 0.419]], sides: 4, at: [-0.052, 2.308, -0.144], turn: [13, 200, 0], glow: true, colour: [f2482b, ffb638]}
      - {lathe: [[0.074, 0], [0.136, 0.137], [0, 0.532]], sides: 4, at: [-0.144, 2.308, 0.052], turn: [13, 290, 0], glow: true, colour: [f2482b, ffb638]}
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
