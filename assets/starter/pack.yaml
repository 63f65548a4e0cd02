format: 1
name: My Pack
extends: emberfen
chapters:
  - name: Meadow    # a chapter that is named for a theme has that theme
    levels: [first-spark]
