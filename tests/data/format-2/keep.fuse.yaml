# A renamed level that grew on the left, with an added layer.
format: 2
name: The keep
game: platformer
mode: race
tilesets:
  - {first-id: 1, source: meadow}
levels:
  - name: Courtyard
    id: Level 1
    width: 12
    height: 4
    origin: {x: 2, y: 0, width: 12, height: 4}
    layers:
      - name: Ground
        tiles: |
          0*12
          0*12
          0*12
          1*12
      - name: Ivy # scenery
        id: k7m2xq
        solid: false
        tiles: |
          0*12
          0*12
          2 0*11
          0*12
    objects:
      - {id: b2c3d4, prefab: spawn, x: 68, y: 52}
      - {id: c3d4f5, prefab: coin, x: 166, y: 70}
      - {id: d4f5g6, prefab: goal, x: 328, y: 32}
