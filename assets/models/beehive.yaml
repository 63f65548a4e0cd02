# Glazed clay, since straw would be expected to burn.
format: 1
rig: machine
parts:
  hive:
    shapes:
      - {lathe: [[0.2, 0], [0.14, 0.08], [0.14, 0.18], [0.32, 0.22], [0.32, 0.27], [0, 0.27]], sides: 6, colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.24, 0.27], [0.28, 0.35], [0.24, 0.43]], sides: 8, colour: [e89a2a, ffc850]}
      - {lathe: [[0.24, 0.43], [0.255, 0.5], [0.2, 0.57]], sides: 8, colour: [f0dcb8, fff6e0]}
      - {lathe: [[0.2, 0.57], [0.2, 0.63], [0.13, 0.7]], sides: 8, colour: [e89a2a, ffc850]}
      - {lathe: [[0, 0.68], [0.21, 0.68], [0.04, 0.8], [0, 0.87]], sides: 8, colour: [1c6874, 2f9c9c]}
      - {lathe: [[0.06, 0], [0.06, 0.03], [0, 0.03]], sides: 6, at: [0.106, 0.36, 0.227], turn: [90, 25, 0], colour: 2b2430}
  bees:
    spin: [0, 0.3, 0]
    pivot: [0, 0, 0]
    shapes:
      - {ball: 0.035, detail: 0, at: [0.376, 0.6, 0.137], scale: [1.4, 1, 1], turn: [0, 70, 0], colour: ffd21e}
      - {box: [0.03, 0.012, 0.09], bevel: 0, at: [0.376, 0.64, 0.137], turn: [0, 70, 0], colour: ffffff}
      - {ball: 0.035, detail: 0, at: [-0.069, 0.8, -0.394], scale: [1.4, 1, 1], turn: [0, 190, 0], colour: ffd21e}
      - {box: [0.03, 0.012, 0.09], bevel: 0, at: [-0.069, 0.84, -0.394], turn: [0, 190, 0], colour: ffffff}
      - {ball: 0.035, detail: 0, at: [-0.306, 0.7, 0.257], scale: [1.4, 1, 1], turn: [0, 310, 0], colour: ffd21e}
      - {box: [0.03, 0.012, 0.09], bevel: 0, at: [-0.306, 0.74, 0.257], turn: [0, 310, 0], colour: ffffff}
