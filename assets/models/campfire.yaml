format: 1
shadow: false
stain: 0.42
flames: [{at: [0, 0.1, 0], size: 0.9}, {at: [0.13, 0.08, 0.08], size: 0.5}, {at: [-0.12, 0.08, 0.1], size: 0.42}]
shapes:
  - {ball: 0.105, at: [0.33, 0.05, 0], detail: 0, scale: [1, 0.85, 1.25], rough: 0.025, ring: 9, colour: [7f7890, c4bcc0]}
  - {lathe: [[0, 0], [0.05, 0], [0.045, 0.4], [0, 0.4]], sides: 5, at: [0.25, 0.03, 0], turn: [0, 0, 54], ring: 5, colour: [7a4a2e, 3a2424]}
