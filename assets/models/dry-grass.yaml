format: 1
turns: true
shadow: false
sway: 0.16
flames:
  - {at: [0.02, 0.02, 0.02], size: 0.9}
  - {at: [0.28, 0.02, -0.2], size: 0.6}
  - {at: [-0.26, 0.02, 0.24], size: 0.66}
  - {at: [-0.22, 0.02, -0.27], size: 0.45}
shapes:
  - {lathe: [[0.5, -0.01], [0.42, 0.03], [0, 0.05]], sides: 9, rough: 0.02, colour: [cfb65a, dcb658]}
  - {lathe: [[0.05, 0], [0, 0.46]], sides: 3, scatter: {count: 25, spread: 0.37, lean: 20}, colour: [d69a38, fff0a8]}
  - {lathe: [[0.045, 0], [0, 0.28]], sides: 3, scatter: {count: 12, spread: 0.4, lean: 35}, colour: [c98a34, f7d372]}
