format: 1
shapes:
  - {lathe: [[0.12, 0.008], [0, 0.014]], sides: 7, colour: [5fb56e, 86cf7a]}
