format: 1
name: Dense
game: platformer
tilesets:
  - {first-id: 1, source: meadow}
  - {first-id: 12, source: castle}
  - {first-id: 23, source: circuit}
levels:
  - name: One
    width: 16
    height: 8
    backdrop: meadow
    layers:
      - name: Ground
        tiles: |
          0*16
          0*16
          0*16
          0*16
          0*16
          0*16
          0*16
          1*4 12*4 13*4 23*4
    objects:
      - {id: spawn, prefab: spawn, x: 132, y: 180}
