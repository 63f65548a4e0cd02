format: 1
name: Windfall
chapters:
  - name: Meadow
    levels: [endless, two-minutes]
