# A floor mosaic, nearly three tiles across.
format: 1
shadow: false
shapes:
  - {lathe: [[1.3, 0], [1.3, 0.03], [0, 0.03]], sides: 16, colour: c06848}
  - {lathe: [[1.15, 0], [1.15, 0.04], [0, 0.04]], sides: 16, colour: f0dcb4}
  - {lathe: [[0.95, 0], [0.95, 0.05], [0, 0.05]], sides: 16, colour: 3a9c9c}
  - {box: [0.3, 0.02, 0.3], at: [0, 0.05, 0.62], turn: [0, 45, 0], bevel: 0, ring: 8, colour: f0dcb4}
  - {lathe: [[0.36, 0], [0.36, 0.06], [0, 0.06]], sides: 8, colour: f0b840}
