format: 1
name: Oil
extends: emberfen
chapters:
  - name: Meadow    # a chapter that is named for a theme has that theme
    levels: [oil-and-water, one-jar]
