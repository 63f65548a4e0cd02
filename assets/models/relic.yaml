format: 1
light: 0.9
shapes:
  - {lathe: [[0.15, 0], [0.15, 0.04], [0.11, 0.055]], sides: 8, colour: [5a2a6a, 7a3a84]}
  - {lathe: [[0.115, 0.05], [0.035, 0.1], [0.035, 0.14], [0.11, 0.19], [0.135, 0.27], [0.115, 0.31], [0.145, 0.345], [0.11, 0.345]], sides: 8, colour: [d8a024, f5dc58]}
  - {lathe: [[0.115, 0.335], [0, 0.335]], sides: 8, colour: a87018}
  - {lathe: [[0.09, -0.02], [0.09, 0.02], [0.055, 0.02], [0.055, -0.02], [0.09, -0.02]], sides: 6, at: [0.145, 0.27, 0], turn: [90, 0, 0], mirror: true, colour: [d8a024, f8e060]}
  - {lathe: [[0.04, 0], [0, 0.025]], sides: 4, at: [0, 0.235, 0.12], turn: [105, 0, 0], ring: 2, glow: true, colour: e0205a}
  # Glow is unshaded, so the facets are told apart by colour.
  - {lathe: [[0, 0.325], [0.105, 0.455], [0, 0.59]], sides: 4, turn: [0, 45, 0], glow: true, colour: [b81458, ff5c94]}
  - {lathe: [[0, 0.34], [0.1, 0.455], [0, 0.585]], sides: 4, glow: true, colour: [e0306a, ffe4ee]}
