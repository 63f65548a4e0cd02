# A lightning rod, for the way to the Storm.
format: 1
light: 0.9
shapes:
  - {lathe: [[0.36, 0], [0.3, 0.3], [0, 0.34]], sides: 6, colour: [5f6675, 9aa0ac]}
  - {lathe: [[0.06, 0.3], [0.03, 2]], sides: 5, colour: [a8582e, e8a060]}
  - {lathe: [[0, 1], [0.22, 1.04], [0, 1.1]], sides: 8, colour: [a8582e, f0b070]}
  - {lathe: [[0, 1.3], [0.17, 1.34], [0, 1.4]], sides: 8, colour: [a8582e, f0b070]}
  - {lathe: [[0, 1.6], [0.12, 1.64], [0, 1.7]], sides: 8, colour: [a8582e, f0b070]}
  - {lathe: [[0, 1.9], [0.13, 2.1], [0, 2.42]], sides: 4, glow: true, colour: [ffd21e, fff8c0]}
