format: 1
rig: machine
light: 1.1
parts:
  dais:
    shapes:
      - {lathe: [[0.52, 0], [0.5, 0.08], [0.47, 0.1], [0, 0.1]], sides: 10, colour: [b3a698, efe3cf]}
      - {lathe: [[0.36, 0.104], [0.3, 0.106]], sides: 10, glow: true, colour: 8fd4ff}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.44], [0.095, 0.5], [0, 0.5]], sides: 5, at: [0, 0, -0.52], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [0, 0.5, -0.52], glow: true, colour: 8fd4ff}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.44], [0.095, 0.5], [0, 0.5]], sides: 5, at: [-0.52, 0, 0], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [-0.52, 0.5, 0], glow: true, colour: 8fd4ff}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.2], [0.095, 0.26], [0, 0.26]], sides: 5, at: [0.334, 0, -0.398], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [0.334, 0.26, -0.398], glow: true, colour: 8fd4ff}
      - {lathe: [[0.09, 0], [0.065, 0.14], [0.06, 0.2], [0.095, 0.26], [0, 0.26]], sides: 5, at: [-0.398, 0, 0.334], colour: [c4b7a6, efe3cf]}
      - {lathe: [[0.06, 0], [0, 0.12]], sides: 4, at: [-0.398, 0.26, 0.334], glow: true, colour: 8fd4ff}
  charm:
    spin: [0, 0.18, 0]
    pivot: [0, 0.85, 0]
    shapes:
      - {ball: 0.08, detail: 0, glow: true, at: [0, 0.85, 0], turn: [0, 45, 0], scale: [1.15, 1.15, 1.15], colour: ffffff}
      - {lathe: [[0.02, 0], [0.045, 0.2], [0, 0.35]], sides: 4, turn: [0, 45, 0], glow: true, at: [0, 0.85, 0], scale: [1.15, 1.15, 1.15], colour: [58b4f5, e0f8ff]}
      - {lathe: [[0.028, 0], [0, 0.13]], sides: 3, at: [0, 1.046, 0], turn: [0, 45, -55], glow: true, scale: [1.15, 1.15, 1.15], colour: [a0dcff, ffffff]}
      - {lathe: [[0.028, 0], [0, 0.13]], sides: 3, at: [0, 1.046, 0], turn: [0, 45, 55], glow: true, scale: [1.15, 1.15, 1.15], colour: [a0dcff, ffffff]}
      - {lathe: [[0.02, 0], [0.045, 0.2], [0, 0.35]], sides: 4, turn: [0, 45, 60], glow: true, at: [0, 0.85, 0], scale: [1.15, 1.15, 1.15], colour: [58b4f5, e0f8ff]}
      - {lathe: [[0.028, 0], [0, 0.13]], sides: 3, at: [-0.12, 0.948, 0.12], turn: [0, 45, 5], glow: true, scale: [1.15, 1.15, 1.15], colour: [a0dcff, ffffff]}
      - {lathe: [[0.028, 0], [0, 0.13]], sides: 3, at: [-0.12, 0.948, 0.12], turn: [0, 45, 115], glow: true, scale: [1.15, 1.15, 1.15], colour: [a0dcff, ffffff]}
      - {lathe: [[0.02, 0], [0.045, 0.2], [0, 0.35]], sides: 4, turn: [0, 45, 120], glow: true, at: [0, 0.85, 0], scale: [1.15, 1.15, 1.15], colour: [58b4f5, e0f8ff]}
      - {lathe: [[0.028, 0], [0, 0.13]], sides: 3, at: [-0.12, 0.752, 0.12], turn: [0, 45, 65], glow: true, scale: [1.15, 1.15, 1.15], colour: [a0dcff, ffffff]}
      - {lathe: [[0.028, 0], [0, 0.13]], sides: 3, at: [-0.12, 0.752, 0.12], turn: [0, 45, 175], glow: true, scale: [1.15, 1.15, 1.15], colour: [a0dcff, ffffff]}
      - {lathe: [[0.02, 0], [0.045, 0.2], [0, 0.35]], sides: 4, turn: [0, 45, 180], glow: true, at: [0, 0.85, 0], scale: [1.15, 1.15, 1.15], colour: [58b4f5, e0f8ff]}
      - {lathe: [[0.028, 0], [0, 0.13]], sides: 3, at: [0, 0.654, 0], turn: [0, 45, 125], glow: true, scale: [1.15, 1.15, 1.15], colour: [a0dcff, ffffff]}
      - {lathe: [[0.028, 0], [0, 0.13]], sides: 3, at: [0, 0.654, 0], turn: [0, 45, 235], glow: true, scale: [1.15, 1.15, 1.15], colour: [a0dcff, ffffff]}
      - {lathe: [[0.02, 0], [0.045, 0.2], [0, 0.35]], sides: 4, turn: [0, 45, 240], glow: true, at: [0, 0.85, 0], scale: [1.15, 1.15, 1.15], colour: [58b4f5, e0f8ff]}
      - {lathe: [[0.028, 0], [0, 0.13]], sides: 3, at: [0.12, 0.752, -0.12], turn: [0, 45, 185], glow: true, scale: [1.15, 1.15, 1.15], colour: [a0dcff, ffffff]}
      - {lathe: [[0.028, 0], [0, 0.13]], sides: 3, at: [0.12, 0.752, -0.12], turn: [0, 45, 295], glow: true, scale: [1.15, 1.15, 1.15], colour: [a0dcff, ffffff]}
      - {lathe: [[0.02, 0], [0.045, 0.2], [0, 0.35]], sides: 4, turn: [0, 45, 300], glow: true, at: [0, 0.85, 0], scale: [1.15, 1.15, 1.15], colour: [58b4f5, e0f8ff]}
      - {lathe: [[0.028, 0], [0, 0.13]], sides: 3, at: [0.12, 0.948, -0.12], turn: [0, 45, 245], glow: true, scale: [1.15, 1.15, 1.15], colour: [a0dcff, ffffff]}
      - {lathe: [[0.028, 0], [0, 0.13]], sides: 3, at: [0.12, 0.948, -0.12], turn: [0, 45, 355], glow: true, scale: [1.15, 1.15, 1.15], colour: [a0dcff, ffffff]}
