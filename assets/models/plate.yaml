format: 1
rig: machine
shadow: false
parts:
  base:
    shapes:
      - {lathe: [[0.594, 0], [0.575, 0.03], [0.5, 0.03], [0.5, 0]], sides: 4, turn: [0, 45, 0], colour: [cfc3b0, f5ead4]}
      - {lathe: [[0.51, 0.012], [0, 0.012]], sides: 4, turn: [0, 45, 0], colour: 1f2c40}
      - {box: [0.13, 0.034, 0.13], at: [0.357, 0.017, 0.357], bevel: 0.012, ring: 4, colour: 2a9094}
  top:
    shift: [0, -0.05, 0]
    shapes:
      - {lathe: [[0.47, 0.015], [0.47, 0.055], [0.435, 0.078]], sides: 4, turn: [0, 45, 0], colour: [8a5420, d08c34]}
      - {lathe: [[0.435, 0.078], [0, 0.078]], sides: 4, turn: [0, 45, 0], colour: e0a040}
      - {lathe: [[0.275, 0.08], [0, 0.08]], sides: 12, colour: f5cf78}
      - {lathe: [[0.235, 0.082], [0.135, 0.082]], sides: 12, colour: 1f2c40}
      - {lathe: [[0.085, 0.082], [0, 0.082]], sides: 4, colour: 1f2c40}
  lit:
    lamp: true
    shift: [0, -0.05, 0]
    shapes:
      - {lathe: [[0.22, 0.085], [0.15, 0.085]], sides: 12, glow: true, colour: 7af0d9}
      - {lathe: [[0.07, 0.085], [0, 0.085]], sides: 4, glow: true, colour: 7af0d9}
