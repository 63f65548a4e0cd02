format: 1
rig: folk
size: 0.68
flames: [{at: [0, 0.2, -0.14], size: 0.65}, {at: [0.16, 0.1, 0.08], size: 0.45}, {at: [-0.16, 0.1, 0.08], size: 0.45}]
parts:
  body:
    pivot: [0, 0.12, 0]
    shapes:
      - {lathe: [[0, 0.06], [0.2, 0.08], [0.245, 0.19], [0.2, 0.33], [0.11, 0.43]], sides: 8, colour: [e89a2a, ffd35e]}
      - {lathe: [[0.085, 0], [0, 0.2]], sides: 3, at: [0, 0.41, 0.11], turn: [128, 0, 0], scale: [1, 1, 0.45], ring: 8, colour: [e8e0cc, fffaf0]}
  head:
    pivot: [0, 0.4, 0]
    shapes:
      - {ball: 0.21, detail: 1, at: [0, 0.55, 0.02], scale: [1.18, 0.9, 1], colour: [a8e8b0, dcfcc8]}
      - {lathe: [[0.036, 0], [0, 0.015]], sides: 5, at: [0.165, 0.495, 0.162], turn: [100, 38, 0], mirror: true, colour: f7908a}
      - {lathe: [[0.032, 0], [0, 0.012]], sides: 3, at: [0, 0.485, 0.215], turn: [105, 0, 0], scale: [1.3, 1, 0.7], colour: 7a3444}
  eyes:
    pivot: [0, 0.58, 0.2]
    shapes:
      - {lathe: [[0.07, -0.02], [0.066, 0.012], [0, 0.024]], sides: 7, at: [0.1, 0.58, 0.195], turn: [82, 22, 0], scale: [1, 1, 1.12], glow: true, mirror: true, colour: fffdf5}
      - {lathe: [[0.047, 0], [0, 0.022]], sides: 7, at: [0.1, 0.58, 0.214], turn: [82, 20, 0], scale: [1, 1, 1.2], mirror: true, colour: 1f2438}
  hat:
    pivot: [0, 0.68, 0]
    shapes:
      - {lathe: [[0, 0], [0.125, 0.2], [0, 0.34]], sides: 4, at: [0, 0.83, 0], turn: [116, 0, 0], scale: [1, 1, 0.35], ring: 6, colour: [f0507a, ffa8b8]}
      - {lathe: [[0.1, 0.76], [0.03, 0.83], [0.012, 0.9]], sides: 5, colour: [3a8550, 7cc05a]}
      - {lathe: [[0, 0], [0.05, 0.07], [0, 0.15]], sides: 4, at: [0, 0.88, 0], turn: [0, 0, -62], scale: [0.4, 1, 1], mirror: true, colour: [6fb552, b3dc6e]}
  arm-left:
    pivot: [0.17, 0.35, 0]
    shapes:
      - {lathe: [[0, -0.17], [0.052, -0.12], [0.035, 0]], sides: 5, at: [0.18, 0.35, 0.03], turn: [-12, 0, 42], colour: [a8e8b0, dcfcc8]}
  arm-right:
    pivot: [-0.17, 0.35, 0]
    shapes:
      - {lathe: [[0, -0.17], [0.052, -0.12], [0.035, 0]], sides: 5, at: [-0.18, 0.35, 0.03], turn: [-12, 0, -42], colour: [a8e8b0, dcfcc8]}
  foot-left:
    pivot: [0.1, 0.14, 0]
    shapes:
      - {lathe: [[0.09, 0], [0.07, 0.05], [0, 0.09]], sides: 5, at: [0.1, 0, 0.08], scale: [0.85, 1, 1.3], colour: [d9782f, f5a84a]}
  foot-right:
    pivot: [-0.1, 0.14, 0]
    shapes:
      - {lathe: [[0.09, 0], [0.07, 0.05], [0, 0.09]], sides: 5, at: [-0.1, 0, 0.08], scale: [0.85, 1, 1.3], colour: [d9782f, f5a84a]}
