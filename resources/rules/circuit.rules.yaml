# The patterns test all solid layers, so a cell with water, lava or a ladder is not empty.
format: 1
name: Circuit decoration
kinds:
  - {name: ground, tiles: [circuit/ground, circuit/brick]}
rules:
  - id: 1
    name: Lamps
    pattern: |
      .      empty  .
      .      empty  .
      ground ground ground
    period: {x: 9, first-x: 4}
    outputs:
      - {tile: circuit/decor-a}
  - id: 2
    name: Dishes on ledges
    pattern: |
      .     empty  .
      empty empty  .
      empty ground ground
    flip-x: true
    chance: 40
    outputs:
      - {tile: circuit/decor-c h}
  - id: 3
    name: Monitors
    pattern: |
      .      empty  .
      empty  empty  empty
      ground ground ground
    chance: 18
    period: {x: 2}
    outputs:
      - {tile: circuit/decor-b}
