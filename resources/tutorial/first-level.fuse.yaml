format: 1
name: My first level
game: platformer
mode: race
settings:
  match.capacity: 2
tilesets:
  - {first-id: 1, source: meadow}
  - {first-id: 101, source: castle}
  - {first-id: 201, source: circuit}
levels:
  - name: Level 1
    width: 32
    height: 18
    backdrop: meadow
    layers:
      - name: Ground
        tiles: |
          0*32
          0*32
          0*32
          0*32
          0*32
          0*25 1*7
          0*25 1*7
          0*25 1*7
          0*25 1*7
          0*25 1*7
          0*25 1*7
          0*25 1*7
          0*25 1*7
          0*25 1*7
          0*25 1*7
          1*32
          1*32
          1*32
    objects:
      - {id: s4kq7d, prefab: spawn, x: 68, y: 436}
      - {id: m2xw9c, prefab: spawn, x: 132, y: 436}
      - {id: z9wk6m, prefab: goal, x: 928, y: 96}
