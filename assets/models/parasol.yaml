# A parasol over a tea table.
format: 1
shapes:
  - {lathe: [[0.025, 0], [0.025, 1.45]], sides: 4, colour: [1c6874, 3fb0a8]}
  - {lathe: [[0, 1.25], [0.72, 1.22], [0.3, 1.45]], sides: 10, colour: [b83830, ea5c42]}
  - {lathe: [[0.3, 1.45], [0.2, 1.49]], sides: 10, colour: fff6e0}
  - {lathe: [[0.2, 1.49], [0, 1.57]], sides: 10, colour: [b83830, ea5c42]}
  - {lathe: [[0.2, 0], [0.14, 0.24], [0.38, 0.28], [0.38, 0.35], [0, 0.35]], sides: 8, colour: [b3a698, e6dac6]}
  - {ball: 0.09, detail: 0, at: [0.18, 0.42, 0.1], colour: [b4522c, ffb070]}
  - {lathe: [[0.03, 0], [0.045, 0.07], [0, 0.07]], sides: 5, at: [-0.05, 0.35, 0.25], ring: 2, colour: fffdf5}
