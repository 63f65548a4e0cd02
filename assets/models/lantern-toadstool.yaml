# The Fen's landmark.
format: 1
size: 1.08
light: 4
shapes:
  # The stem, its roots and its skirt.
  - {lathe: [[1.2, 0], [1.15, 0.45], [0.9, 1.1], [0.68, 2.1], [0.6, 3.2], [0.75, 4]], sides: 10, rough: 0.04, colour: [c9b08c, fff3d8]}
  - {ball: 0.42, detail: 0, at: [0.3, 0.1, 1.05], scale: [0.9, 0.8, 1.1], rough: 0.05, ring: 7, colour: [3a7868, 7aa462]}
  - {lathe: [[0.6, 2.2], [1.02, 2.05], [0.9, 2.35], [0.6, 2.65]], sides: 10, rough: 0.04, colour: [c9b08c, fff3d8]}
  # The gills and the cap.
  - {lathe: [[0.6, 3.5], [2.30, 3.63], [2.5, 3.85]], sides: 16, glow: true, colour: [ffb050, ffe6a8]}
  - {lathe: [[2.5, 3.85], [2.35, 4.25], [1.85, 4.8], [1.05, 5.2], [0, 5.35]], sides: 16, rough: 0.03, colour: [d8402f, ff9a4e]}
  - {lathe: [[0.2, -0.08], [0.17, 0.06], [0, 0.11]], sides: 7, at: [0.21, 4.11, 2.37], turn: [69, 5, 0], ring: 9, colour: [ffe6c0, fffdf0]}
  - {lathe: [[0.36, -0.08], [0.31, 0.06], [0, 0.11]], sides: 7, at: [0.87, 4.55, 1.86], turn: [48, 25, 0], ring: 7, colour: [ffe6c0, fffdf0]}
  - {lathe: [[0.34, -0.08], [0.29, 0.06], [0, 0.11]], sides: 7, at: [0.00, 5.02, 1.39], turn: [27, 0, 0], ring: 5, colour: [ffe6c0, fffdf0]}
  - {lathe: [[0.24, -0.08], [0.20, 0.06], [0, 0.11]], sides: 7, at: [0.35, 5.28, 0.29], turn: [8, 50, 0], ring: 3, colour: [ffe6c0, fffdf0]}
  # Lanterns on long and short cords.
  - {lathe: [[0.018, 0], [0.018, 0.45]], sides: 3, at: [0.37, 3.35, 2.32], ring: 5, colour: [1c6874, 2f9c9c]}
  - {lathe: [[0, -0.48], [0.13, -0.46], [0.21, -0.28], [0.14, -0.09]], sides: 6, at: [0.37, 3.35, 2.32], ring: 5, glow: true, colour: [ffa838, fff0b0]}
  - {lathe: [[0.2, -0.11], [0, 0.05]], sides: 6, at: [0.37, 3.35, 2.32], ring: 5, colour: [1c6874, 2f9c9c]}
  - {lathe: [[0.018, 0], [0.018, 0.95]], sides: 3, at: [1.66, 2.85, 1.66], ring: 5, colour: [1c6874, 2f9c9c]}
  - {lathe: [[0, -0.48], [0.13, -0.46], [0.21, -0.28], [0.14, -0.09]], sides: 6, at: [1.66, 2.85, 1.66], ring: 5, glow: true, colour: [ffa838, fff0b0]}
  - {lathe: [[0.2, -0.11], [0, 0.05]], sides: 6, at: [1.66, 2.85, 1.66], ring: 5, colour: [1c6874, 2f9c9c]}
  # Windows, and brackets up the stem.
  - {lathe: [[0.23, -0.12], [0.23, 0.05], [0.17, 0.05]], sides: 8, at: [0.97, 0.95, -0.17], turn: [76, 100, 0], colour: [1c6874, 2f9c9c]}
  - {lathe: [[0.18, 0.04], [0, 0.05]], sides: 8, at: [0.97, 0.95, -0.17], turn: [76, 100, 0], glow: true, colour: [ffa838, fff0b0]}
  - {lathe: [[0.23, -0.12], [0.23, 0.05], [0.17, 0.05]], sides: 8, at: [0.61, 1.60, 0.51], turn: [76, 50, 0], colour: [1c6874, 2f9c9c]}
  - {lathe: [[0.18, 0.04], [0, 0.05]], sides: 8, at: [0.61, 1.60, 0.51], turn: [76, 50, 0], glow: true, colour: [ffa838, fff0b0]}
  - {lathe: [[0.23, -0.12], [0.23, 0.05], [0.17, 0.05]], sides: 8, at: [-0.32, 1.15, 0.87], turn: [76, -20, 0], colour: [1c6874, 2f9c9c]}
  - {lathe: [[0.18, 0.04], [0, 0.05]], sides: 8, at: [-0.32, 1.15, 0.87], turn: [76, -20, 0], glow: true, colour: [ffa838, fff0b0]}
  - {lathe: [[0, -0.12], [0.5, 0], [0.35, 0.12], [0, 0.17]], sides: 7, at: [0.67, 1.10, -0.67], colour: [d8402f, ff9a4e]}
  - {lathe: [[0, -0.12], [0.36, 0], [0.25, 0.12], [0, 0.17]], sides: 7, at: [0.68, 1.55, -0.39], colour: [d8402f, ff9a4e]}
  - {lathe: [[0, -0.12], [0.42, 0], [0.29, 0.12], [0, 0.17]], sides: 7, at: [-0.65, 1.50, 0.55], colour: [d8402f, ff9a4e]}
  - {lathe: [[0, -0.12], [0.5, 0], [0.35, 0.12], [0, 0.17]], sides: 7, at: [-0.95, 0.70, 0.55], colour: [d8402f, ff9a4e]}
