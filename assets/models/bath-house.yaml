# The landmark of the Springs, with its kettle on the boil.
format: 1
light: 3
shapes:
  - {box: [3, 0.24, 3], at: [0, 0.12, 0], bevel: 0.05, colour: [b3a698, e6dac6]}
  # Storey 1.
  - {box: [2.1, 1.05, 2.1], at: [0, 0.765, 0], bevel: 0, colour: [e8d2b0, fff6e0]}
  - {box: [0.16, 1.05, 0.16], at: [1.05, 0.765, 1.05], bevel: 0, ring: 4, colour: [b83830, ea5c42]}
  - {box: [2.18, 0.1, 2.18], at: [0, 0.31, 0], bevel: 0, colour: [b83830, ea5c42]}
  - {box: [1.365, 0.578, 0.04], at: [0, 0.713, 1.05], bevel: 0, ring: 4, glow: true, colour: [ffb040, fff0b0]}
  - {box: [0.05, 1.05, 0.07], at: [-0.683, 0.765, 1.05], bevel: 0, ring: 4, colour: [b83830, ea5c42]}
  - {box: [0.05, 1.05, 0.07], at: [-0.231, 0.765, 1.05], bevel: 0, ring: 4, colour: [b83830, ea5c42]}
  - {box: [0.05, 1.05, 0.07], at: [0.231, 0.765, 1.05], bevel: 0, ring: 4, colour: [b83830, ea5c42]}
  - {box: [0.05, 1.05, 0.07], at: [0.683, 0.765, 1.05], bevel: 0, ring: 4, colour: [b83830, ea5c42]}
  - {lathe: [[1.131, 1.29], [2.262, 1.32], [2.262, 1.4]], sides: 4, turn: [0, 45, 0], colour: [d8a024, f8e060]}
  - {lathe: [[2.262, 1.4], [1.673, 1.565], [1.131, 1.84], [0, 1.84]], sides: 4, turn: [0, 45, 0], colour: [1c6874, 3fb0a8]}
  - {lathe: [[0.1, -0.03], [0, 0.633]], sides: 4, at: [1.344, 1.42, 1.344], turn: [70, 45, 0], colour: [d8a024, f8e060], ring: 4}
  - {lathe: [[0, -0.36], [0.11, -0.31], [0.13, -0.2], [0.09, -0.1], [0, 0]], sides: 5, at: [1.488, 1.29, 1.488], ring: 4, glow: true, colour: [f2482b, ffb060]}
  # Storey 2.
  - {box: [1.56, 0.62, 1.56], at: [0, 2.11, 0], bevel: 0, colour: [e8d2b0, fff6e0]}
  - {box: [0.16, 0.62, 0.16], at: [0.78, 2.11, 0.78], bevel: 0, ring: 4, colour: [b83830, ea5c42]}
  - {box: [1.64, 0.1, 1.64], at: [0, 1.87, 0], bevel: 0, colour: [b83830, ea5c42]}
  - {box: [1.014, 0.341, 0.04], at: [0, 2.079, 0.78], bevel: 0, ring: 4, glow: true, colour: [ffb040, fff0b0]}
  - {box: [0.05, 0.62, 0.07], at: [-0.172, 2.11, 0.78], bevel: 0, ring: 4, colour: [b83830, ea5c42]}
  - {box: [0.05, 0.62, 0.07], at: [0.172, 2.11, 0.78], bevel: 0, ring: 4, colour: [b83830, ea5c42]}
  - {lathe: [[0.82, 2.42], [1.81, 2.45], [1.81, 2.53]], sides: 4, turn: [0, 45, 0], colour: [d8a024, f8e060]}
  - {lathe: [[1.81, 2.53], [1.285, 2.674], [0.82, 2.9], [0, 2.9]], sides: 4, turn: [0, 45, 0], colour: [1c6874, 3fb0a8]}
  - {lathe: [[0.1, -0.03], [0, 0.529]], sides: 4, at: [1.075, 2.55, 1.075], turn: [65, 45, 0], colour: [d8a024, f8e060], ring: 4}
  - {lathe: [[0, -0.36], [0.11, -0.31], [0.13, -0.2], [0.09, -0.1], [0, 0]], sides: 5, at: [1.19, 2.42, 1.19], ring: 4, glow: true, colour: [f2482b, ffb060]}
  # Storey 3.
  - {box: [1.12, 0.48, 1.12], at: [0, 3.1, 0], bevel: 0, colour: [e8d2b0, fff6e0]}
  - {box: [0.16, 0.48, 0.16], at: [0.56, 3.1, 0.56], bevel: 0, ring: 4, colour: [b83830, ea5c42]}
  - {box: [1.2, 0.1, 1.2], at: [0, 2.93, 0], bevel: 0, colour: [b83830, ea5c42]}
  - {box: [0.728, 0.264, 0.04], at: [0, 3.076, 0.56], bevel: 0, ring: 4, glow: true, colour: [ffb040, fff0b0]}
  - {box: [0.05, 0.48, 0.07], at: [-0.123, 3.1, 0.56], bevel: 0, ring: 4, colour: [b83830, ea5c42]}
  - {box: [0.05, 0.48, 0.07], at: [0.123, 3.1, 0.56], bevel: 0, ring: 4, colour: [b83830, ea5c42]}
  - {lathe: [[0.707, 3.34], [1.414, 3.37], [1.414, 3.45]], sides: 4, turn: [0, 45, 0], colour: [d8a024, f8e060]}
  - {lathe: [[1.414, 3.45], [1.016, 3.558], [0.707, 3.7], [0, 3.7]], sides: 4, turn: [0, 45, 0], colour: [1c6874, 3fb0a8]}
  - {lathe: [[0.1, -0.03], [0, 0.441]], sides: 4, at: [0.84, 3.47, 0.84], turn: [59, 45, 0], colour: [d8a024, f8e060], ring: 4}
  # The kettle.
  - {lathe: [[0.55, 3.66], [0.62, 3.82], [0, 3.82]], sides: 8, glow: true, colour: [f2482b, ffb638]}
  - {lathe: [[0.5, 3.8], [0.82, 3.98], [0.95, 4.3], [0.86, 4.66], [0.58, 4.92], [0.44, 4.96], [0, 4.96]], sides: 12, colour: [b4522c, ffb070]}
  - {lathe: [[0.93, 4.22], [0.98, 4.3], [0.94, 4.39]], sides: 12, colour: [d8a024, f8e060]}
  - {lathe: [[0.5, 0], [0.48, 0.07], [0.25, 0.19], [0.06, 0.22], [0.13, 0.32], [0, 0.42]], sides: 8, at: [0, 4.95, 0], colour: [d8a024, f8e060]}
  - {lathe: [[0.26, -0.03], [0.17, 0.576]], sides: 6, at: [0.705, 4.2, -0.255], turn: [66, 110, 0], colour: [b4522c, ffb070]}
  - {lathe: [[0.17, -0.03], [0.12, 0.532]], sides: 6, at: [1.147, 4.39, -0.415], turn: [23, 110, 0], colour: [b4522c, ffb070]}
  - {lathe: [[0.12, -0.03], [0.13, 0.321]], sides: 6, at: [1.307, 4.82, -0.473], turn: [68, 110, 0], colour: [d8a024, f8e060]}
  - {lathe: [[0.07, -0.03], [0.07, 0.515]], sides: 5, at: [0.677, 4.85, -0.245], turn: [11, -70, 0], colour: [8a3c24, d87c44]}
  - {lathe: [[0.07, -0.03], [0.07, 0.466]], sides: 5, at: [0.586, 5.325, -0.212], turn: [37, -70, 0], colour: [8a3c24, d87c44]}
  - {lathe: [[0.07, -0.03], [0.07, 0.412]], sides: 5, at: [0.338, 5.673, -0.122], turn: [71, -70, 0], colour: [8a3c24, d87c44]}
  - {lathe: [[0.07, -0.03], [0.07, 0.412]], sides: 5, at: [0, 5.8, 0], turn: [109, -70, 0], colour: [8a3c24, d87c44]}
  - {lathe: [[0.07, -0.03], [0.07, 0.466]], sides: 5, at: [-0.338, 5.673, 0.122], turn: [143, -70, 0], colour: [8a3c24, d87c44]}
  - {lathe: [[0.07, -0.03], [0.07, 0.515]], sides: 5, at: [-0.586, 5.325, 0.212], turn: [169, -70, 0], colour: [8a3c24, d87c44]}
  # It pours into the top pool.
  - {lathe: [[0.09, -0.03], [0.104, 0.345]], sides: 5, at: [1.56, 4.93, -0.564], turn: [90, 110, 0], colour: [a8f0ea, 70e0d6], glow: true}
  - {lathe: [[0.104, -0.03], [0.118, 0.449]], sides: 5, at: [1.856, 4.928, -0.671], turn: [131, 110, 0], colour: [70e0d6, a8f0ea], glow: true}
  - {lathe: [[0.118, -0.03], [0.132, 0.93]], sides: 5, at: [2.153, 4.651, -0.779], turn: [152, 110, 0], colour: [a8f0ea, 70e0d6], glow: true}
  - {lathe: [[0.132, -0.03], [0.146, 1.791]], sides: 5, at: [2.547, 3.855, -0.921], turn: [163, 110, 0], colour: [70e0d6, a8f0ea], glow: true}
  - {lathe: [[0.146, -0.03], [0.16, 2.529]], sides: 5, at: [3.041, 2.174, -1.1], turn: [168, 110, 0], colour: [a8f0ea, 70e0d6], glow: true}
  - {ball: 0.24, detail: 0, at: [3.68, -0.1, -1.17], glow: true, colour: [d0f8f4, ffffff]}
  - {ball: 0.2, detail: 0, at: [3.34, -0.1, -1.11], glow: true, colour: [d0f8f4, ffffff]}
  - {ball: 0.17, detail: 0, at: [3.6, -0.1, -1.49], glow: true, colour: [d0f8f4, ffffff]}
  - {ball: 0.12, detail: 0, at: [3.6, -0.1, -0.85], glow: true, colour: [d0f8f4, ffffff]}
  - {ball: 0.13, detail: 0, at: [1.598, 5.25, -0.578], glow: true, colour: [f4dce0, ffffff]}
  - {ball: 0.19, detail: 0, at: [1.739, 5.55, -0.629], glow: true, colour: [f4dce0, ffffff]}
  - {ball: 0.26, detail: 0, at: [1.598, 5.9, -0.578], glow: true, colour: [f4dce0, ffffff]}
