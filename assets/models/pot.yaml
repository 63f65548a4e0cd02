format: 1
shapes:
  - {lathe: [[0, 0], [0.12, 0], [0.215, 0.17], [0.215, 0.28], [0.13, 0.41], [0.18, 0.47], [0.18, 0.5], [0.135, 0.5]], sides: 9, colour: [b5502f, f08a55]}
  # So dark that no stain shows on it: the pot is empty, whatever coats it.
  - {lathe: [[0.135, 0.5], [0.1, 0.43], [0, 0.43]], sides: 9, colour: 190f16}
  - {lathe: [[0.219, 0.2], [0.219, 0.255]], sides: 9, colour: ffe3b0}
