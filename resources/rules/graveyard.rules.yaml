# Decoration lies on open ground, away from all that is solid.
format: 1
name: Graveyard decoration
kinds:
  - {name: tree, tiles: [graveyard/tree]}
  - {name: tombstone, tiles: [graveyard/rock]}
rules:
  - id: 1
    name: Bones below tombstones
    pattern: |
      tombstone
      empty
      .
    chance: 35
    outputs:
      - {tile: graveyard/decor-a}
      - {tile: graveyard/decor-a h}
  - id: 2
    name: Leaves beside trees
    pattern: |
      tree empty .
    flip-x: true
    chance: 60
    outputs:
      - {tile: graveyard/decor-b}
  - id: 3
    name: Wisps
    pattern: |
      empty empty empty
      empty empty empty
      empty empty empty
    chance: 12
    noise: {size: 5, cover: 30}
    outputs:
      - {tile: graveyard/decor-c}
  - id: 4
    name: Litter
    pattern: |
      empty empty empty
      empty empty empty
      empty empty empty
    chance: 5
    outputs:
      - {tile: graveyard/decor-a}
      - {tile: graveyard/decor-b}
      - {tile: graveyard/decor-b h}
