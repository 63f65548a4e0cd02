# One tile of a stone bridge between crags. It is the same from every side.
format: 1
shadow: false
shapes:
  - {box: [1, 0.2, 1], at: [0, -0.13, 0], bevel: 0, colour: [6a6684, 9490a8]}
  - {box: [0.47, 0.08, 0.47], at: [0.245, -0.04, 0.245], ring: 4, colour: [b4acb0, d8cec4]}
  - {lathe: [[0.3, -0.62], [0.68, -0.22]], sides: 4, turn: [0, 45, 0], colour: [4a4668, 7a7494]}
