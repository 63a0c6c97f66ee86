format: 1
name: New map
game: topdown
settings:
  match.capacity: 4
tilesets:
  - {first-id: 1, source: island}
  - {first-id: 101, source: graveyard}
levels:
  - name: Level 1
    width: 30
    height: 16
    backdrop: island
    layers:
      - name: Paths
        solid: false
        tiles: |
          6*30
          6*30
          6*2 0*4 7 0*7 9 0*9 7 0*3 6*2
          6*2 0 6*2 0*6 9 0*11 9 6*2 0*2 6*2
          6*2 0 6*2 0*8 7 0 7 0*8 6*2 0*2 6*2
          6*2 0*4 8 0*5 8 0*14 9 6*2
          6*2 0*19 9 0*6 6*2
          6*2 0*8 7 0*7 8 0*9 6*2
          6*2 0*11 8 0*9 7 0*4 6*2
          6*2 0*19 9 0*6 6*2
          6*2 0*22 9 0*3 6*2
          6*2 0 6*2 0*3 8 0*15 6*2 0*2 6*2
          6*2 0 6*2 0*19 6*2 0*2 6*2
          6*2 8 0*11 8 0*3 7 0*9 6*2
          6*30
          6*30
      - name: Walls
        tiles: |
          2*30
          2 0*28 2
          2 0*28 2
          2 0*15 3 0*12 2
          2 0*28 2
          2 0*9 1*2 0*17 2
          2 0*9 1*2 0*5 4 0*11 2
          2 0*28 2
          2 0*28 2
          2 0*28 2
          2 0*7 3 0*10 5*2 0*8 2
          2 0*28 2
          2 0*28 2
          2 0*28 2
          2 0*28 2
          2*30
    objects:
      - {id: z6dd2a, prefab: spawn, x: 98, y: 98}
      - {id: m0abe1, prefab: spawn, x: 770, y: 386, properties: {number: 2}}
      - {id: t52c9b, prefab: spawn, x: 770, y: 98, properties: {number: 3}}
      - {id: ka3d35, prefab: spawn, x: 98, y: 386, properties: {number: 4}}
      - {id: pa6076, prefab: monster-gate, x: 512, y: 256}
