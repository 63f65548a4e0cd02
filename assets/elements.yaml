# The elements that every pack has. A pack adds its own under "elements" in its things.yaml, in the same way.
format: 1

elements:
  temperature:
    kind: signed
    bands: [cold, normal, hot]
    colour: [a8e2ff, ffb638]
    look: [chill, heat]
    rank: [50, 60]
    overlay: [2a8cff, ff3a1a]
  poison: {kind: dose, bands: [clean, poisoned], colour: d59af0, look: fumes, rank: 40, overlay: c23cff}
  water: {kind: dose, bands: [dry, soaked], colour: 6fd0e8, look: splash, rank: 30, overlay: 1ae0ff}
  wind: {kind: push, bands: [still, windy], colour: f4fff6, look: breeze, rank: 20}
  impact:
    kind: strongest
    bands: [untouched, tap, blow, blast]
    colour: [fff0c0, fff0c0, ffd98a]
    look: [knock, knock, blast]
    rank: [10, 10, 70]
