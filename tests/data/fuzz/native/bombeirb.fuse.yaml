format: 1
name: New campaign
game: bombeirb
dialect: spec
settings:
  match.capacity: 4
levels:
  - name: Garden
    width: 13
    height: 11
    layers:
      - name: Cells
        tiles: |
          0*13
          0*13
          0*2 16 0 16 0 20 0 16 0 16 0*2
          0*3 32 0*5 34 0*3
          0*2 16 0 16 32 16 32 16 0 16 0*2
          0*4 36 0 24 0 32 0*4
          0*2 16 0 16 32 16 32 16 0 16 0*2
          0*3 32 0*5 32 0*3
          0*2 16 0 16 0 20 0 16 0 16 0*2
          0*6 96 0*6
          0*13
    objects:
      - {id: g3tm8v, prefab: start, x: 32, y: 32}
      - {id: d6wp2k, prefab: spawn, x: 0, y: 0}
      - {id: x8nc5r, prefab: spawn, x: 384, y: 320}
      - {id: f4zh7s, prefab: spawn, x: 384, y: 0}
      - {id: p9bj3q, prefab: spawn, x: 0, y: 320}
