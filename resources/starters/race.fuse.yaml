format: 1
name: New map
game: platformer
mode: race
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
          0*40
          0*40
          0 10 0*7 9 0*9 11 0*8 9 0*10 10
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
          0*17 3*6 0*17
          0*40
          0*40
          0*10 3*5 0*10 3*5 0*10
          0*40
          0*40
          1*40
          1*40
          1*40
    objects:
      - {id: s4kq7d, prefab: spawn, x: 228, y: 436}
      - {id: m2xw9c, prefab: spawn, x: 200, y: 436}
      - {id: t7bn3f, prefab: spawn, x: 172, y: 436}
      - {id: h5rz8k, prefab: spawn, x: 144, y: 436}
      - {id: c9dv4p, prefab: spawn, x: 116, y: 436}
      - {id: w3gj6t, prefab: spawn, x: 88, y: 436}
      - {id: n8fs2x, prefab: spawn, x: 60, y: 436}
      - {id: q6hm5b, prefab: spawn, x: 32, y: 436}
      - {id: b2pt7w, prefab: coin, x: 420, y: 356}
      - {id: k4cx9n, prefab: coin, x: 836, y: 356}
      - {id: r5jd3z, prefab: meat, x: 628, y: 228}
      - {id: v7sq2g, prefab: lizard-goon, x: 736, y: 438}
      - {id: z9wk6m, prefab: goal, x: 1184, y: 416}
