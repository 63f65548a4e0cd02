# The elements that every pack has. A pack adds its own under "elements" in its things.yaml, in the same way.
format: 1

elements:
  temperature: {kind: signed, bands: [cold, normal, hot], colour: [a8e2ff, ffb638], rank: [50, 60]}
  poison: {kind: dose, bands: [clean, poisoned], colour: d59af0, rank: 40}
  water: {kind: dose, bands: [dry, soaked], colour: 6fd0e8, rank: 30}
  wind: {kind: push, bands: [still, windy], colour: f4fff6, rank: 20}
  impact: {kind: strongest, bands: [untouched, tap, blow, blast], colour: [fff0c0, fff0c0, ffd98a], rank: [10, 10, 70]}
