# The patterns test all solid layers, so a cell with water, lava or a ladder is not empty.
format: 1
name: Castle decoration
kinds:
  - {name: ground, tiles: [castle/ground, castle/brick]}
rules:
  - id: 1
    name: Torches
    pattern: |
      .      empty  .
      .      empty  .
      ground ground ground
    period: {x: 8, first-x: 3}
    outputs:
      - {tile: castle/decor-a}
  - id: 2
    name: Banners
    pattern: |
      .      empty  .
      empty  empty  empty
      ground ground ground
    chance: 50
    period: {x: 8, first-x: 7}
    outputs:
      - {tile: castle/decor-b}
  - id: 3
    name: Vases in corners
    pattern: |
      .      .      .
      ground empty  .
      .      ground .
    outside: empty
    flip-x: true
    chance: 40
    outputs:
      - {tile: castle/decor-c}
