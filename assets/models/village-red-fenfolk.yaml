# Fenfolk in a red cap.
format: 1
rig: folk
size: 1
flames: [{at: [0, 0.2, -0.14], size: 0.65}, {at: [0.16, 0.1, 0.08], size: 0.45}, {at: [-0.16, 0.1, 0.08], size: 0.45}]
parts:
  body:
    pivot: [0, 0.12, 0]
    shapes:
      - {lathe: [[0, 0.06], [0.2, 0.08], [0.245, 0.19], [0.2, 0.33], [0.11, 0.43]], sides: 8, colour: [d8a024, f8d060]}
      - {lathe: [[0.085, 0], [0, 0.2]], sides: 3, at: [0, 0.41, 0.11], turn: [128, 0, 0], scale: [1, 1, 0.45], ring: 8, colour: [2f8a58, 8fd070]}
  head:
    pivot: [0, 0.4, 0]
    shapes:
      - {ball: 0.21, detail: 1, at: [0, 0.55, 0.02], scale: [1.18, 0.9, 1], colour: [9ce0a8, d4fac0]}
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
      - {lathe: [[0, 0], [0.29, 0], [0.3, 0.04], [0.23, 0.13], [0.11, 0.185], [0, 0.195]], sides: 9, at: [0, 0.68, -0.04], turn: [-24, 0, 0], colour: [c22f3a, f0604a]}
      - {lathe: [[0.055, 0], [0, 0.028]], sides: 5, at: [0, 0.89, 0.063], turn: [2, 180, 0], colour: fff6e0}
      - {lathe: [[0.055, 0], [0, 0.028]], sides: 5, at: [0.227, 0.81, 0.018], turn: [44, 87, 0], colour: fff6e0}
      - {lathe: [[0.055, 0], [0, 0.028]], sides: 5, at: [-0.221, 0.815, 0.029], turn: [43, -84, 0], colour: fff6e0}
      - {lathe: [[0.055, 0], [0, 0.028]], sides: 5, at: [0.136, 0.805, -0.165], turn: [38, 147, 0], colour: fff6e0}
      - {lathe: [[0.055, 0], [0, 0.028]], sides: 5, at: [-0.139, 0.782, -0.192], turn: [40, -152, 0], colour: fff6e0}
      - {lathe: [[0.055, 0], [0, 0.028]], sides: 5, at: [0, 0.665, -0.307], turn: [74, 180, 0], colour: fff6e0}
  arm-left:
    pivot: [0.17, 0.35, 0]
    shapes:
      - {lathe: [[0, -0.17], [0.052, -0.12], [0.035, 0]], sides: 5, at: [0.18, 0.35, 0.03], turn: [-12, 0, 42], colour: [9ce0a8, d4fac0]}
  arm-right:
    pivot: [-0.17, 0.35, 0]
    shapes:
      - {lathe: [[0, -0.17], [0.052, -0.12], [0.035, 0]], sides: 5, at: [-0.18, 0.35, 0.03], turn: [-12, 0, -42], colour: [9ce0a8, d4fac0]}
  foot-left:
    pivot: [0.1, 0.14, 0]
    shapes:
      - {lathe: [[0.09, 0], [0.07, 0.05], [0, 0.09]], sides: 5, at: [0.1, 0, 0.08], scale: [0.85, 1, 1.3], colour: [d9782f, f5a84a]}
  foot-right:
    pivot: [-0.1, 0.14, 0]
    shapes:
      - {lathe: [[0.09, 0], [0.07, 0.05], [0, 0.09]], sides: 5, at: [-0.1, 0, 0.08], scale: [0.85, 1, 1.3], colour: [d9782f, f5a84a]}
