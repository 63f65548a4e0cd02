format: 1
name: Emberfen
chapters:
  - name: Meadow
    levels: [long-fuse, hot-wool, cut-corners, between-gates, trial-by-fire, rolling-stones]
  - name: Fen
    levels: [marsh-breath, mind-the-gap]
  - name: Springs
    levels: [kettle]
  - name: Glacier
    levels: [slow-thaw]
  - name: Ruins
    levels: [door-knocker]
extras: [sandbox]
ending: homecoming
