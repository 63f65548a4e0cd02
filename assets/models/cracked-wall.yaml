format: 1
shapes:
  - {box: [0.98, 0.39, 0.98], at: [0, 0.19, 0], bevel: 0.04, colour: [8c84a3, a39bb8]}
  - {box: [0.98, 0.39, 0.95], at: [0, 0.57, 0], bevel: 0.04, colour: [968ead, ada5c2]}
  - {box: [0.45, 0.38, 0.98], at: [-0.28, 0.95, 0], turn: [0, 0, 4], bevel: 0.045, colour: [a098b5, c4bcd4]}
  - {box: [0.44, 0.32, 0.96], at: [0.27, 0.91, 0], turn: [0, 0, -5], bevel: 0.045, colour: [a098b5, bab2cc]}
  # One bold crack: across the top, and zigzagging down through both faces.
  - {box: [0.14, 0.26, 0.94], at: [0, 0.88, 0], bevel: 0, colour: 2b2440}
  - {box: [0.085, 0.32, 0.99], at: [0.07, 0.65, 0], turn: [0, 0, 32], bevel: 0, colour: 2b2440}
  - {box: [0.07, 0.36, 0.99], at: [0.03, 0.41, 0], turn: [0, 0, -42], bevel: 0, colour: 2b2440}
  - {box: [0.045, 0.3, 0.99], at: [-0.03, 0.16, 0], turn: [0, 0, 24], bevel: 0, colour: 2b2440}
  - {box: [0.035, 0.28, 0.99], at: [0.26, 0.45, 0], turn: [0, 0, 58], bevel: 0, colour: 2b2440}
  - {box: [0.035, 0.24, 0.99], at: [-0.2, 0.25, 0], turn: [0, 0, -70], bevel: 0, colour: 2b2440}
  - {box: [0.14, 0.1, 0.12], at: [0.14, 0.04, 0.58], turn: [0, 30, 12], ring: 2, colour: ada5c2}
