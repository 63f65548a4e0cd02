format: 1
name: Windfall
extends: emberfen
chapters:
  - name: Meadow
    levels: [endless, two-minutes]
