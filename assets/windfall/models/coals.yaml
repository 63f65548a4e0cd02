# A low bed of embers.
format: 1
shadow: false
stain: 0.48
light: 0.9
flames: [{at: [0, 0.08, 0], size: 0.65}, {at: [0.16, 0.06, 0.1], size: 0.42}, {at: [-0.15, 0.06, 0.08], size: 0.38}]
shapes:
  - {lathe: [[0.33, 0], [0.28, 0.04], [0, 0.07]], sides: 9, glow: true, colour: [e03008, ffa828]}
  - {ball: 0.095, detail: 0, at: [0.26, 0.04, 0], scale: [1, 0.8, 1.1], rough: 0.02, ring: 8, colour: [1c141c, 483438]}
  - {ball: 0.085, detail: 0, at: [0.04, 0.08, 0.09], scale: [1, 0.8, 1], rough: 0.02, ring: 3, colour: [281820, 543434]}
