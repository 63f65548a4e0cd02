format: 1
name: Emberfen
chapters:
  - name: Meadow
    levels: [long-fuse, hot-wool]
  - name: Fen
    levels: [marsh-breath]
