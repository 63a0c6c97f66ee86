format: 1
name: Crate Garden
game: bombeirb
mode: versus
dialect: spec
settings:
  bombeirb.lives: 1
  match.capacity: 4
levels:
  - name: Crate Garden
    width: 15
    height: 13
    layers:
      - name: Cells
        tiles: |
          0*3 32 36 32 0 32 0 32 36 32 0*3
          0 20 32 20 32 20 32 20 32 20 32 20 32 20 0
          0 32*2 0 32 34 32 0 32 34 32 0 32*2 0
          32 20 0 20 32 20 0 20 0 20 32 20 0 20 32
          34 32*2 0 32*2 36 32 36 32*2 0 32*2 34
          32 20 32 20 33 20 32 0 32 20 33 20 32 20 32
          0 32 0 36 32*2 0 82 0 32*2 36 0 32 0
          32 20 32 20 33 20 32 0 32 20 33 20 32 20 32
          34 32*2 0 32*2 36 32 36 32*2 0 32*2 34
          32 20 0 20 32 20 0 20 0 20 32 20 0 20 32
          0 32*2 0 32 34 32 0 32 34 32 0 32*2 0
          0 20 32 20 32 20 32 20 32 20 32 20 32 20 0
          0*3 32 36 32 0 32 0 32 36 32 0*3
    objects:
      - {id: pjdmk6, prefab: spawn, x: 0, y: 0}
      - {id: qcvrn4, prefab: spawn, x: 448, y: 384}
      - {id: sgcwv2, prefab: spawn, x: 448, y: 0}
      - {id: xgjnrd, prefab: spawn, x: 0, y: 384}
