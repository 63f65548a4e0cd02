format: 1
name: Storm
extends: emberfen
chapters:
  - name: Storm
    levels: [live-wire]
