format: 1
name: New adventure
game: platformer
mode: adventure
tilesets:
  - {first-id: 1, source: meadow}
  - {first-id: 101, source: castle}
  - {first-id: 201, source: circuit}
levels:
  - name: Level 1
    width: 40
    height: 18
    backdrop: meadow
    settings:
      bottomless: true
    layers:
      - name: Scenery
        solid: false
        tiles: |
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*33 11 0*6
          0*40
          0 10 0*7 9 0*30
          0*40
          0*40
          0*40
      - name: Ground
        tiles: |
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*12 3*4 0*24
          0*29 4 1*10
          0*28 4 1*11
          1*19 0*3 1*18
          1*19 0*3 1*18
          1*19 0*3 1*18
    objects:
      - {id: s7bq4d, prefab: spawn, x: 100, y: 436}
      - {id: g3nw8k, prefab: sign, x: 192, y: 448, properties: {text: Reach the goal to get to the next level.}}
      - {id: c5hx2m, prefab: coin, x: 420, y: 356}
      - {id: d8kt6p, prefab: coin, x: 452, y: 356}
      - {id: f2rz9v, prefab: goal, x: 1184, y: 352}
  - name: Level 2
    width: 40
    height: 18
    backdrop: castle
    settings:
      bottomless: true
    layers:
      - name: Scenery
        solid: false
        tiles: |
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
      - name: Ground
        tiles: |
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          0*40
          101*40
          101*40
          101*40
    objects:
      - {id: t4jm7c, prefab: spawn, x: 100, y: 436}
      - {id: w6pf3s, prefab: goal, x: 1184, y: 416}
