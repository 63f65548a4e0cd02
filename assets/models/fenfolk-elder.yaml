# The hat is tipped back so that the camera sees the eyes.
format: 1
rig: folk
size: 1.02
flames: [{at: [0, 0.2, -0.14], size: 0.65}, {at: [0.16, 0.1, 0.08], size: 0.45}, {at: [-0.16, 0.1, 0.08], size: 0.45}]
parts:
  body:
    pivot: [0, 0.12, 0]
    shapes:
      - {lathe: [[0, 0.06], [0.2, 0.08], [0.245, 0.19], [0.2, 0.33], [0.11, 0.43]], sides: 8, colour: [34507c, 5f84b0]}
      - {lathe: [[0.085, 0], [0, 0.2]], sides: 3, at: [0, 0.41, 0.11], turn: [128, 0, 0], scale: [1, 1, 0.45], ring: 8, colour: [d9d2c0, fffaf0]}
  head:
    pivot: [0, 0.4, 0]
    shapes:
      - {ball: 0.21, detail: 1, at: [0, 0.55, 0.02], scale: [1.18, 0.9, 1], colour: [88cca4, bce8bc]}
      - {lathe: [[0.036, 0], [0, 0.015]], sides: 5, at: [0.165, 0.495, 0.162], turn: [100, 38, 0], mirror: true, colour: f7908a}
      - {lathe: [[0, 0], [0.11, 0.17], [0.12, 0.24], [0, 0.28]], sides: 5, at: [0, 0.235, 0.26], turn: [-14, 0, 0], scale: [1.1, 1, 0.55], colour: [d9dce0, ffffff]}
      - {box: [0.11, 0.035, 0.04], bevel: 0, at: [0.115, 0.665, 0.185], turn: [0, 22, -18], mirror: true, colour: ffffff}
  eyes:
    pivot: [0, 0.58, 0.2]
    shapes:
      - {lathe: [[0.07, -0.02], [0.066, 0.012], [0, 0.024]], sides: 7, at: [0.1, 0.58, 0.195], turn: [82, 22, 0], scale: [1, 1, 1.12], glow: true, mirror: true, colour: fffdf5}
      - {lathe: [[0.047, 0], [0, 0.022]], sides: 7, at: [0.1, 0.58, 0.214], turn: [82, 20, 0], scale: [1, 1, 1.2], mirror: true, colour: 1f2438}
  hat:
    pivot: [0, 0.68, 0]
    shapes:
      - {lathe: [[0, 0], [0.32, -0.01], [0.345, 0.035], [0.3, 0.025], [0, 0.07]], sides: 9, at: [0, 0.71, -0.03], turn: [-22, 0, 0], colour: [1f6b52, 3f9e66]}
      - {lathe: [[0, 0], [0.05, 0.07], [0, 0.17]], sides: 3, at: [0, 0.766, -0.052], turn: [28, 0, 0], colour: [ff7f96, ffe6e6]}
      - {lathe: [[0, 0], [0.05, 0.07], [0, 0.17]], sides: 3, at: [0, 0.766, -0.052], turn: [38, 60, 0], colour: [ff7f96, ffe6e6]}
      - {lathe: [[0, 0], [0.05, 0.07], [0, 0.17]], sides: 3, at: [0, 0.766, -0.052], turn: [58, 120, 0], colour: [ff7f96, ffe6e6]}
      - {lathe: [[0, 0], [0.05, 0.07], [0, 0.17]], sides: 3, at: [0, 0.766, -0.052], turn: [68, 180, 0], colour: [ff7f96, ffe6e6]}
      - {lathe: [[0, 0], [0.05, 0.07], [0, 0.17]], sides: 3, at: [0, 0.766, -0.052], turn: [58, 240, 0], colour: [ff7f96, ffe6e6]}
      - {lathe: [[0, 0], [0.05, 0.07], [0, 0.17]], sides: 3, at: [0, 0.766, -0.052], turn: [38, 300, 0], colour: [ff7f96, ffe6e6]}
      - {lathe: [[0.05, 0], [0, 0.1]], sides: 5, at: [0, 0.766, -0.052], colour: ffd24a}
  arm-left:
    pivot: [0.17, 0.35, 0]
    shapes:
      - {lathe: [[0, -0.17], [0.052, -0.12], [0.035, 0]], sides: 5, at: [0.18, 0.35, 0.03], turn: [-12, 0, 42], colour: [88cca4, bce8bc]}
  arm-right:
    pivot: [-0.17, 0.35, 0]
    shapes:
      - {lathe: [[0, -0.17], [0.052, -0.12], [0.035, 0]], sides: 5, at: [-0.18, 0.35, 0.03], turn: [-12, 0, -42], colour: [88cca4, bce8bc]}
      - {lathe: [[0.016, 0], [0.012, 0.78]], sides: 4, at: [-0.31, 0, 0.1], colour: [3a7d52, 6fb552]}
      - {lathe: [[0, 0], [0.036, 0.03], [0.036, 0.16], [0, 0.19]], sides: 5, at: [-0.31, 0.55, 0.1], colour: ["5e3826", 96603a]}
  foot-left:
    pivot: [0.1, 0.14, 0]
    shapes:
      - {lathe: [[0.09, 0], [0.07, 0.05], [0, 0.09]], sides: 5, at: [0.1, 0, 0.08], scale: [0.85, 1, 1.3], colour: [d9782f, f5a84a]}
  foot-right:
    pivot: [-0.1, 0.14, 0]
    shapes:
      - {lathe: [[0.09, 0], [0.07, 0.05], [0, 0.09]], sides: 5, at: [-0.1, 0, 0.08], scale: [0.85, 1, 1.3], colour: [d9782f, f5a84a]}
