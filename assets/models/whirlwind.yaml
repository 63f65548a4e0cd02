format: 1
rig: funnel
opacity: 0.6
shadow: false
flames: [{at: [0.021, 0.05, 0.05], size: 0.5}, {at: [0.07, 0.3, -0.077], size: 0.55}, {at: [-0.164, 0.55, -0.053], size: 0.6}, {at: [0.029, 0.8, 0.251], size: 0.65}, {at: [0.293, 1.05, -0.178], size: 0.7}]
shapes:
  - {lathe: [[0.03, 0], [0.13, 0.5], [0.32, 1.2], [0, 1]], sides: 7, colour: [a8bfe0, dce8fa]}
  - {lathe: [[0.086, -0.05], [0.119, 0.03], [0.095, 0.05], [0.086, -0.05]], sides: 8, at: [0, 0.14, 0.025], turn: [9, 0, 0], glow: true, colour: [e4eefa, ffffff]}
  - {lathe: [[0.12, -0.057], [0.167, 0.034], [0.133, 0.057], [0.12, -0.057]], sides: 8, at: [0.028, 0.352, -0.013], turn: [9, 115, 0], glow: true, colour: [e4eefa, ffffff]}
  - {lathe: [[0.163, -0.064], [0.226, 0.038], [0.181, 0.064], [0.163, -0.064]], sides: 8, at: [-0.028, 0.564, -0.024], turn: [9, 230, 0], glow: true, colour: [e4eefa, ffffff]}
  - {lathe: [[0.212, -0.071], [0.294, 0.043], [0.236, 0.071], [0.212, -0.071]], sides: 8, at: [-0.011, 0.776, 0.042], turn: [9, 345, 0], glow: true, colour: [e4eefa, ffffff]}
  - {lathe: [[0.266, -0.078], [0.369, 0.047], [0.295, 0.078], [0.266, -0.078]], sides: 8, at: [0.048, 0.988, -0.009], turn: [9, 460, 0], glow: true, colour: [e4eefa, ffffff]}
  - {lathe: [[0.324, -0.085], [0.45, 0.051], [0.36, 0.085], [0.324, -0.085]], sides: 8, at: [-0.032, 1.2, -0.045], turn: [9, 575, 0], glow: true, colour: [e4eefa, ffffff]}
  # Streaks flung off the rings make the spin plain.
  - {lathe: [[0, -0.116], [0.045, 0.033], [0, 0.091]], sides: 3, at: [0.106, 0.35, -0.128], turn: [76, -130, 0], ring: 2, glow: true, colour: ffffff}
  - {lathe: [[0, -0.177], [0.045, 0.051], [0, 0.139]], sides: 3, at: [-0.25, 0.65, -0.041], turn: [76, -9, 0], ring: 2, glow: true, colour: ffffff}
  - {lathe: [[0, -0.241], [0.045, 0.069], [0, 0.19]], sides: 3, at: [0.054, 0.92, 0.34], turn: [76, 99, 0], ring: 2, glow: true, colour: ffffff}
  - {lathe: [[0, -0.31], [0.045, 0.088], [0, 0.243]], sides: 3, at: [0.406, 1.18, -0.175], turn: [76, -157, 0], ring: 2, glow: true, colour: ffffff}
