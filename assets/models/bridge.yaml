format: 1
shadow: false
flames: [{at: [0, 0, 0], size: 0.8}, {at: [0.27, 0, 0.28], size: 0.6}, {at: [-0.26, 0, 0.2], size: 0.5}, {at: [-0.18, 0, -0.3], size: 0.65}, {at: [0.28, 0, -0.24], size: 0.45}]
shapes:
  - {box: [0.96, 0.06, 0.172], at: [0, -0.03, -0.4], bevel: 0.012, colour: [a96a36, dc9c56]}
  - {box: [0.92, 0.06, 0.172], at: [0.015, -0.03, -0.2], bevel: 0.012, colour: [9c6032, cc8a48]}
  - {box: [0.95, 0.06, 0.172], at: [-0.005, -0.03, 0], bevel: 0.012, colour: [a96a36, e6aa62]}
  - {box: [0.91, 0.06, 0.172], at: [-0.015, -0.03, 0.2], bevel: 0.012, colour: [9c6032, d4924e]}
  - {box: [0.95, 0.06, 0.172], at: [0.005, -0.03, 0.4], bevel: 0.012, colour: [9c6032, c98644]}
  # Dark beneath, so that the gaps read as lines whatever lies below.
  - {box: [0.86, 0.05, 1], at: [0, -0.04, 0], bevel: 0, colour: 4e2e24}
  - {box: [0.11, 0.09, 1], at: [0.4, -0.105, 0], bevel: 0, mirror: true, colour: [5e3826, 7a4528]}
  - {lathe: [[0.048, -0.15], [0.052, 0.15], [0.035, 0.18], [0, 0.18]], sides: 5, at: [0.43, 0, 0.46], mirror: true, colour: [6b4130, b06f3a]}
  - {lathe: [[0.048, -0.15], [0.052, 0.15], [0.035, 0.18], [0, 0.18]], sides: 5, at: [0.43, 0, -0.46], mirror: true, colour: [6b4130, b06f3a]}
  - {lathe: [[0.062, 0.05], [0.062, 0.1]], sides: 5, at: [0.43, 0, 0.46], mirror: true, colour: f0d9a0}
  - {lathe: [[0.062, 0.05], [0.062, 0.1]], sides: 5, at: [0.43, 0, -0.46], mirror: true, colour: f0d9a0}
