# A chestnut husk, all fine needles.
format: 1
shapes:
  - {ball: 0.19, at: [0, 0.31, 0], rough: 0.015, colour: [28160c, 543018]}
  - {lathe: [[0.055, 0.15], [0, 0.34]], sides: 3, at: [0, 0.31, 0], rough: 0.012, colour: [3c2010, 80501c]}
  - {lathe: [[0.055, 0.15], [0, 0.34]], sides: 3, at: [0, 0.31, 0], turn: [32, 0, 0], rough: 0.012, ring: 6, colour: [3c2010, 80501c]}
  - {lathe: [[0.055, 0.15], [0, 0.34]], sides: 3, at: [0, 0.31, 0], turn: [61, 18, 0], rough: 0.012, ring: 10, colour: [3c2010, 80501c]}
  - {lathe: [[0.055, 0.15], [0, 0.34]], sides: 3, at: [0, 0.31, 0], turn: [90, 0, 0], rough: 0.012, ring: 11, colour: [301a0c, 603814]}
  - {lathe: [[0.055, 0.15], [0, 0.34]], sides: 3, at: [0, 0.31, 0], turn: [119, 18, 0], rough: 0.012, ring: 10, colour: [603814, 28160c]}
  - {lathe: [[0.055, 0.15], [0, 0.34]], sides: 3, at: [0, 0.31, 0], turn: [148, 0, 0], rough: 0.012, ring: 6, colour: [603814, 28160c]}
  - {lathe: [[0.055, 0.15], [0, 0.34]], sides: 3, at: [0, 0.31, 0], turn: [180, 0, 0], rough: 0.012, colour: [603814, 28160c]}
