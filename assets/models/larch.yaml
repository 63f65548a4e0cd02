format: 1
turns: true
sway: 0.016
shapes:
  - {lathe: [[0.15, 0], [0.09, 0.15], [0.07, 0.9]], sides: 5, colour: [45324a, 7a5248]}
  - {lathe: [[0, 0.6], [0.406, 0.54], [0.116, 1]], sides: 6, turn: [0, 0, 0], rough: 0.015, colour: [a5502f, e08a3c]}
  - {lathe: [[0, 0], [0.197, 0.418], [0, 0.696]], sides: 3, at: [0, 0.83, 0], turn: [124, 0, 0], scale: [1, 1, 0.5], rough: 0.02, ring: 7, colour: [d9702f, ffc466]}
  - {lathe: [[0.325, 0.74], [0.174, 0.89], [0, 1.05]], sides: 6, turn: [0, 0, 0], rough: 0.025, colour: [bcdcff, e6f4ff]}
  - {lathe: [[0, 0.98], [0.336, 0.92], [0.096, 1.36]], sides: 6, turn: [0, 25, 0], rough: 0.015, colour: [a5502f, e08a3c]}
  - {lathe: [[0, 0], [0.163, 0.346], [0, 0.576]], sides: 3, at: [0, 1.197, 0], turn: [124, 0, 0], scale: [1, 1, 0.5], rough: 0.02, ring: 7, colour: [d9702f, ffc466]}
  - {lathe: [[0.269, 1.11], [0.144, 1.254], [0, 1.41]], sides: 6, turn: [0, 25, 0], rough: 0.025, colour: [bcdcff, e6f4ff]}
  - {lathe: [[0, 1.34], [0.259, 1.28], [0.074, 1.7]], sides: 6, turn: [0, 5, 0], rough: 0.015, colour: [a5502f, e08a3c]}
  - {lathe: [[0, 0], [0.126, 0.266], [0, 0.444]], sides: 3, at: [0, 1.544, 0], turn: [124, 0, 0], scale: [1, 1, 0.5], rough: 0.02, ring: 7, colour: [d9702f, ffc466]}
  - {lathe: [[0.207, 1.461], [0.111, 1.599], [0, 1.75]], sides: 6, turn: [0, 5, 0], rough: 0.025, colour: [bcdcff, e6f4ff]}
  - {lathe: [[0, 1.68], [0.175, 1.62], [0.05, 2.08]], sides: 6, turn: [0, 30, 0], rough: 0.015, colour: [a5502f, e08a3c]}
  - {lathe: [[0, 0], [0.085, 0.18], [0, 0.3]], sides: 3, at: [0, 1.91, 0], turn: [124, 0, 0], scale: [1, 1, 0.5], rough: 0.02, ring: 7, colour: [d9702f, ffc466]}
  - {lathe: [[0.14, 1.82], [0.075, 1.97], [0, 2.13]], sides: 6, turn: [0, 30, 0], rough: 0.025, colour: [bcdcff, e6f4ff]}
