format: 1
name: Timber
extends: emberfen
chapters:
  - name: Meadow    # a chapter that is named for a theme has that theme
    levels: [good-fences]
