# Steam over the spring.
format: 1
rig: cloud
opacity: 0.5
shadow: false
shapes:
  - {ball: 0.2, at: [0.1, 0.15, 0], colour: [e4f2f4, fffdf5]}
  - {ball: 0.26, at: [-0.08, 0.52, 0.06], colour: [e4f2f4, fffdf5]}
  - {ball: 0.18, at: [0.1, 0.92, -0.06], colour: [e4f2f4, fffdf5]}
