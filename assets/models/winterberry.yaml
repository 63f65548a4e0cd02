format: 1
sway: 0.06
shapes:
  - {lathe: [[0.032, 0], [0, 0.11]], sides: 3, turn: [60, 0, 0], ring: 4, colour: [2a6060, 4f9484]}
  - {lathe: [[0, 0.035], [0.026, 0.06], [0, 0.085]], sides: 4, colour: [c93240, f5604f]}
  - {lathe: [[0, 0.02], [0.022, 0.042], [0, 0.064]], sides: 4, at: [0.04, 0, 0.025], colour: [c93240, f5604f]}
