format: 1
shapes:
  - {box: [0.78, 0.78, 0.78], at: [0, 0.39, 0], bevel: 0.07, colour: [7cccf8, c4eeff]}
  # A shallow table on each face catches the light as facets.
  - {lathe: [[0.33, 0], [0.2, 0.018], [0, 0.018]], sides: 6, at: [0, 0.39, 0.387], turn: [90, 0, 0], ring: 4, colour: [4aaef0, a0dcff]}
  - {lathe: [[0.34, 0.778], [0.22, 0.798], [0, 0.798]], sides: 6, colour: [7cc4ff, 9cd6ff]}
  - {box: [0.06, 0.36, 0.008], at: [-0.07, 0.43, 0.404], turn: [0, 0, -40], bevel: 0, ring: 4, glow: true, colour: f0fbff}
  - {box: [0.03, 0.22, 0.008], at: [0.04, 0.38, 0.404], turn: [0, 0, -40], bevel: 0, ring: 4, glow: true, colour: d4f2ff}
  - {box: [0.07, 0.004, 0.4], at: [-0.06, 0.8, 0], bevel: 0, glow: true, colour: ffffff}
  - {box: [0.035, 0.004, 0.26], at: [0.05, 0.8, 0.04], bevel: 0, glow: true, colour: f0fbff}
  # Frosted corners.
  - {ball: 0.09, at: [0.31, 0.71, 0.31], detail: 0, ring: 4, colour: [d4f2ff, ffffff]}
