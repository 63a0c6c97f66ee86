format: 1
name: New map
game: platformer
mode: capture-the-flag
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
      - {id: s4kq7d, prefab: spawn, x: 132, y: 436}
      - {id: m2xw9c, prefab: spawn, x: 1124, y: 436}
      - {id: c9dv4p, prefab: spawn, x: 196, y: 436}
      - {id: w3gj6t, prefab: spawn, x: 1060, y: 436}
      - {id: t7bn3f, prefab: spawn, x: 356, y: 340}
      - {id: h5rz8k, prefab: spawn, x: 900, y: 340}
      - {id: n8fs2x, prefab: spawn, x: 420, y: 340}
      - {id: q6hm5b, prefab: spawn, x: 836, y: 340}
      - {id: r5jd3z, prefab: meat, x: 628, y: 264}
      - {id: b2pt7w, prefab: red-flag, x: 32, y: 436}
      - {id: k4cx9n, prefab: blue-flag, x: 1216, y: 436}
