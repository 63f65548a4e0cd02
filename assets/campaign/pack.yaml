format: 1
name: Emberfen
regions: [village, meadow, fen, springs, glacier, storm, ruins]
chapters:
  - name: Meadow
    levels: [long-fuse, hot-wool, cut-corners, between-gates, trial-by-fire, night-light, lights-out, dry-spell, rolling-stones]
    optional: [lights-out, dry-spell]
  - name: Fen
    levels: [marsh-breath, mind-the-gap, nudge-nudge, in-plain-sight, three-candles, bo-peep, knock-three-times, high-and-dry, last-breath]
    optional: [knock-three-times, high-and-dry]
  - name: Springs
    levels: [first-steam, kettle, bedtime, out-of-sight, bath-time, walking-bomb, watched-pot, last-one-out, all-steamed-up]
    optional: [watched-pot, last-one-out]
  - name: Glacier
    levels: [first-frost, slippery-customer, stone-soup, pot-shots, thin-ice, soft-landing, second-thoughts, the-far-side, wait-for-me]
    optional: [second-thoughts, the-far-side]
  - name: Storm
    levels: [bright-spark, four-corners, the-heirloom, going-spare, crossed-wires, cold-comfort, high-tension, the-far-shore, eye-of-the-storm]
    optional: [high-tension, the-far-shore]
  - name: Ruins
    levels: [dust-devil, borrowed-fire, crosswind, going-up, door-knocker, three-lamps, pot-luck, ups-and-downs, old-friend]
    optional: [pot-luck, ups-and-downs]
extras: [sandbox, storm-sandbox]
earlier-order:
  [long-fuse, hot-wool, cut-corners, between-gates, trial-by-fire, rolling-stones,
   marsh-breath, mind-the-gap, high-and-dry, in-plain-sight, knock-three-times, last-breath,
   first-steam, bath-time, kettle, out-of-sight, damp-squib, walking-bomb,
   first-frost, slippery-customer, slow-thaw, soft-landing, thin-ice, stone-soup,
   dust-devil, borrowed-fire, crosswind, going-up, door-knocker, three-hearts]
