format: 1
name: Stone
image: stone.png
tile-width: 16
tile-height: 16
tiles:
  - {at: [0, 0], collision: solid}
  - {at: [1, 0], collision: one-way}
