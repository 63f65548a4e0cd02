# The Fen's landmark, until its finale is won.
format: 1
size: 1.08
stain: 2.4
shapes:
  # The stem, its roots and its skirt.
  - {lathe: [[1.2, 0], [1.15, 0.45], [0.9, 1.1], [0.68, 2.1], [0.6, 3.2], [0.75, 4]], sides: 10, rough: 0.04, colour: [55506a, a59cb4]}
  - {ball: 0.42, detail: 0, at: [0.3, 0.1, 1.05], scale: [0.9, 0.8, 1.1], rough: 0.05, ring: 7, colour: [3a1e54, 5c2a80]}
  - {lathe: [[0.6, 2.2], [1.02, 2.05], [0.9, 2.35], [0.6, 2.65]], sides: 10, rough: 0.04, colour: [55506a, a59cb4]}
  # The gills and the cap.
  - {lathe: [[0.6, 3.5], [2.10, 3.08], [2.3, 3.3]], sides: 16, colour: [3c3050, 6c5a88]}
  - {lathe: [[2.3, 3.3], [2.15, 3.9], [1.6, 4.6], [0.85, 5.1], [0, 5.3]], sides: 16, rough: 0.08, colour: [3a1e54, 8a4cc0]}
  - {lathe: [[0.2, -0.08], [0.17, 0.06], [0, 0.11]], sides: 7, at: [0.19, 3.69, 2.17], turn: [76, 5, 0], ring: 9, glow: true, colour: [9a50d8, d59af0]}
  - {lathe: [[0.36, -0.08], [0.31, 0.06], [0, 0.11]], sides: 7, at: [0.77, 4.29, 1.66], turn: [52, 25, 0], ring: 7, glow: true, colour: [9a50d8, d59af0]}
  - {lathe: [[0.34, -0.08], [0.29, 0.06], [0, 0.11]], sides: 7, at: [0.00, 4.88, 1.17], turn: [34, 0, 0], ring: 5, glow: true, colour: [9a50d8, d59af0]}
  - {lathe: [[0.24, -0.08], [0.20, 0.06], [0, 0.11]], sides: 7, at: [0.28, 5.21, 0.23], turn: [13, 50, 0], ring: 3, glow: true, colour: [9a50d8, d59af0]}
  # Lanterns on long and short cords.
  - {lathe: [[0.018, 0], [0.018, 0.40]], sides: 3, at: [0.34, 2.85, 2.12], ring: 5, colour: [27303f, 46566a]}
  - {lathe: [[0, -0.48], [0.13, -0.46], [0.21, -0.28], [0.14, -0.09]], sides: 6, at: [0.34, 2.85, 2.12], ring: 5, colour: [2b3448, 56667a]}
  - {lathe: [[0.2, -0.11], [0, 0.05]], sides: 6, at: [0.34, 2.85, 2.12], ring: 5, colour: [27303f, 46566a]}
  # Blight drips from the rim.
  - {lathe: [[0, -0.9], [0.1, -0.7], [0.05, -0.35], [0.22, 0.1]], sides: 5, at: [1.52, 3.30, 1.52], rough: 0.03, ring: 5, colour: [b56fee, 4a2468]}
  - {lathe: [[0, -0.45], [0.18, 0.1]], sides: 4, at: [0.92, 3.30, 1.98], ring: 8, colour: [8a40c8, 3a1e54]}
  # Windows, and brackets up the stem.
  - {lathe: [[0.23, -0.12], [0.23, 0.05], [0.17, 0.05]], sides: 8, at: [0.97, 0.95, -0.17], turn: [76, 100, 0], colour: [27303f, 46566a]}
  - {lathe: [[0.18, 0.04], [0, 0.05]], sides: 8, at: [0.97, 0.95, -0.17], turn: [76, 100, 0], colour: [2b3448, 56667a]}
  - {lathe: [[0.23, -0.12], [0.23, 0.05], [0.17, 0.05]], sides: 8, at: [0.61, 1.60, 0.51], turn: [76, 50, 0], colour: [27303f, 46566a]}
  - {lathe: [[0.18, 0.04], [0, 0.05]], sides: 8, at: [0.61, 1.60, 0.51], turn: [76, 50, 0], colour: [2b3448, 56667a]}
  - {lathe: [[0.23, -0.12], [0.23, 0.05], [0.17, 0.05]], sides: 8, at: [-0.32, 1.15, 0.87], turn: [76, -20, 0], colour: [27303f, 46566a]}
  - {lathe: [[0.18, 0.04], [0, 0.05]], sides: 8, at: [-0.32, 1.15, 0.87], turn: [76, -20, 0], colour: [2b3448, 56667a]}
  - {lathe: [[0, -0.12], [0.5, 0], [0.35, 0.12], [0, 0.17]], sides: 7, at: [0.67, 1.10, -0.67], colour: [3a1e54, 8a4cc0]}
  - {lathe: [[0, -0.12], [0.36, 0], [0.25, 0.12], [0, 0.17]], sides: 7, at: [0.68, 1.55, -0.39], colour: [3a1e54, 8a4cc0]}
  - {lathe: [[0, -0.12], [0.42, 0], [0.29, 0.12], [0, 0.17]], sides: 7, at: [-0.65, 1.50, 0.55], colour: [3a1e54, 8a4cc0]}
  - {lathe: [[0, -0.12], [0.5, 0], [0.35, 0.12], [0, 0.17]], sides: 7, at: [-0.95, 0.70, 0.55], colour: [3a1e54, 8a4cc0]}
