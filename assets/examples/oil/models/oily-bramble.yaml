format: 1
stain: 0.7
shapes:
  - {ball: 0.33, at: [0, 0.3, 0], rough: 0.05, colour: [3a2410, 8a5414]}
  - {lathe: [[0.05, 0], [0.04, 0.55], [0, 0.95]], sides: 4, at: [0.38, 0, 0], turn: [18, 0, 14], ring: 8, colour: [5a3610, f2b233]}
  - {lathe: [[0.05, 0], [0.04, 0.45], [0, 0.8]], sides: 4, at: [0.2, 0.05, 0], turn: [-24, 0, -20], ring: 7, colour: [5a3610, f2b233]}
  - {lathe: [[0, 0], [0.055, 0.045], [0, 0.16]], sides: 6, at: [0.41, 0.36, 0.1], ring: 5, colour: [e59a17, ffe27a]}
