# Decoration lies on open ground, away from all that is solid.
format: 1
name: Island decoration
kinds:
  - {name: sea, tiles: [island/thicket]}
rules:
  - id: 1
    name: Shells on the shore
    pattern: |
      . sea   .
      . empty .
      . .     .
    flip-y: true
    chance: 10
    outputs:
      - {tile: island/decor-c}
  - id: 2
    name: Shells on the side shores
    pattern: |
      sea empty .
    flip-x: true
    chance: 10
    outputs:
      - {tile: island/decor-c}
  - id: 3
    name: Flowers
    pattern: |
      empty empty empty
      empty empty empty
      empty empty empty
    chance: 20
    noise: {size: 5, cover: 35}
    outputs:
      - {tile: island/decor-a}
      - {tile: island/decor-a h}
  - id: 4
    name: Tufts
    pattern: |
      empty empty empty
      empty empty empty
      empty empty empty
    chance: 6
    outputs:
      - {tile: island/decor-b}
      - {tile: island/decor-b h}
