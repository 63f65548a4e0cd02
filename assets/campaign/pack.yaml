format: 1
name: Emberfen
chapters:
  - name: Meadow
    levels: [long-fuse, hot-wool, cut-corners, between-gates, trial-by-fire, rolling-stones]
  - name: Fen
    levels: [marsh-breath, mind-the-gap, high-and-dry, in-plain-sight, knock-three-times, last-breath]
  - name: Springs
    levels: [first-steam, bath-time, kettle, out-of-sight, damp-squib, walking-bomb]
  - name: Glacier
    levels: [first-frost, slippery-customer, slow-thaw, soft-landing, thin-ice, stone-soup]
  - name: Ruins
    levels: [dust-devil, borrowed-fire, crosswind, going-up, door-knocker, three-hearts]
extras: [sandbox, storm-sandbox]
ending: homecoming
