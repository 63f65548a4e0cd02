format: 1
turns: true
sway: 0.014
shapes:
  - {lathe: [[0.15, 0], [0.1, 0.15], [0.09, 0.5]], sides: 5, colour: [45324a, 6e4a44]}
  - {lathe: [[0, 0.39], [0.63, 0.36], [0.22, 0.98]], sides: 8, turn: [0, 0, 0], rough: 0.015, colour: [1f6068, 3a9484]}
  - {lathe: [[0.467, 0.518], [0.552, 0.558], [0.264, 1.05]], sides: 8, turn: [0, 0, 0], rough: 0.03, colour: [bcdcff, e6f4ff]}
  - {lathe: [[0, 0], [0.177, 0.164], [0, 0.409]], sides: 3, at: [0, 0.42, 0.611], turn: [-30, 0, 0], scale: [1, 1, 0.4], ring: 5, colour: [bcdcff, d0e8ff]}
  - {lathe: [[0, 0.93], [0.5, 0.9], [0.14, 1.46]], sides: 8, turn: [0, 25, 0], rough: 0.015, colour: [1f6068, 3a9484]}
  - {lathe: [[0.352, 1.04], [0.437, 1.08], [0.168, 1.53]], sides: 8, turn: [0, 25, 0], rough: 0.03, colour: [bcdcff, e6f4ff]}
  - {lathe: [[0, 0], [0.145, 0.149], [0, 0.372]], sides: 3, at: [0, 0.96, 0.485], turn: [-29, 0, 0], scale: [1, 1, 0.4], ring: 5, colour: [bcdcff, d0e8ff]}
  - {lathe: [[0, 1.45], [0.35, 1.42], [0, 2.1]], sides: 8, turn: [0, 10, 0], rough: 0.015, colour: [1f6068, 3a9484]}
  - {lathe: [[0.205, 1.596], [0.29, 1.636], [0, 2.17]], sides: 8, turn: [0, 10, 0], rough: 0.03, colour: [bcdcff, e6f4ff]}
  - {lathe: [[0, 0], [0.107, 0.179], [0, 0.446]], sides: 3, at: [0, 1.48, 0.339], turn: [-24, 0, 0], scale: [1, 1, 0.4], ring: 5, colour: [bcdcff, d0e8ff]}
