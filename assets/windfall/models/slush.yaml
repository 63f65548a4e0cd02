# A low splat of wet snow.
format: 1
shadow: false
shapes:
  - {lathe: [[0.3, 0], [0.255, 0.063], [0, 0.09]], sides: 10, colour: [c8dcf4, ffffff]}
  - {lathe: [[0.11, 0], [0.093, 0.042], [0, 0.06]], sides: 6, at: [0, 0, 0.28], scale: [1, 1, 1.5], ring: 3, colour: [c8dcf4, ffffff]}
  - {lathe: [[0.09, 0], [0.076, 0.035], [0, 0.05]], sides: 6, at: [0.23, 0, 0.14], ring: 3, colour: [c8dcf4, ffffff]}
  - {lathe: [[0.045, 0], [0.038, 0.028], [0, 0.04]], sides: 5, at: [0.37, 0, 0.17], ring: 3, colour: [c8dcf4, ffffff]}
  - {ball: 0.07, detail: 0, at: [0.1, 0.08, 0.03], scale: [1, 0.7, 1], rough: 0.02, ring: 3, colour: [dcecff, ffffff]}
