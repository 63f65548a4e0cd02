format: 1
sway: 0.14
shapes:
  - {lathe: [[0.014, 0], [0, 0.38]], sides: 3, colour: [3f7f54, 7fb060]}
  - {lathe: [[0, 0.33], [0.07, 0.42], [0, 0.39]], sides: 5, colour: [5f9e54, a5cc6a]}
  - {lathe: [[0.022, 0], [0, 0.3]], sides: 3, scatter: {count: 4, spread: 0.05, lean: 22}, colour: [3f7f54, 8fbd66]}
