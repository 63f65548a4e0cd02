# The bunting's poles, before it is hung.
format: 1
shapes:
  - {lathe: [[0.11, 0], [0.08, 0.14], [0, 0.16]], sides: 5, at: [-0.62, 0, 0], colour: [c4b7a6, efe3cf]}
  - {lathe: [[0.035, 0.1], [0.026, 2]], sides: 5, at: [-0.62, 0, 0], colour: [1c6874, 2f9c9c]}
  - {lathe: [[0, 0], [0.06, 0.06], [0, 0.15]], sides: 4, at: [-0.62, 1.98, 0], colour: [d8a024, f8e060]}
  - {lathe: [[0.11, 0], [0.08, 0.14], [0, 0.16]], sides: 5, at: [1.62, 0, 0], colour: [c4b7a6, efe3cf]}
  - {lathe: [[0.035, 0.1], [0.026, 2]], sides: 5, at: [1.62, 0, 0], colour: [1c6874, 2f9c9c]}
  - {lathe: [[0, 0], [0.06, 0.06], [0, 0.15]], sides: 4, at: [1.62, 1.98, 0], colour: [d8a024, f8e060]}
