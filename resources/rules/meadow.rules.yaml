# The patterns test all solid layers, so a cell with water, lava or a ladder is not empty.
format: 1
name: Meadow decoration
kinds:
  - {name: ground, tiles: [meadow/ground]}
rules:
  - id: 1
    name: Bushes
    pattern: |
      .      empty  .
      empty  empty  empty
      ground ground ground
    chance: 30
    period: {x: 2}
    outputs:
      - {tile: meadow/decor-b}
      - {tile: meadow/decor-b h}
  - id: 2
    name: Flowers
    pattern: |
      .
      empty
      ground
    chance: 45
    noise: {size: 4, cover: 55}
    jitter-x: 3
    outputs:
      - {tile: meadow/decor-a}
      - {tile: meadow/decor-a h}
