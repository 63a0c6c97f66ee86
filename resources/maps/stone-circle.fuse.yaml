format: 1
name: Stone Circle
game: bombeirb
mode: versus
dialect: spec
settings:
  bombeirb.lives: 1
  match.capacity: 4
levels:
  - name: Stone Circle
    width: 15
    height: 13
    layers:
      - name: Cells
        tiles: |
          0*3 32 34 32 0 20 0 32 34 32 0*3
          0 16 32 0 32 0*5 32 0 32 16 0
          0 32 36 32 0 16*2 32 16*2 0 32 36 32 0
          32 0 32 0 16 32 0*3 32 16 0 32 0 32
          36 32 0 16 32 0*2 34 0*2 32 16 0 32 36
          32 0*2 16 0*2 16 0 16 0*2 16 0*2 32
          20 0 32*2 0 35 0 84 0 35 0 32*2 0 20
          32 0*2 16 0*2 16 0 16 0*2 16 0*2 32
          36 32 0 16 32 0*2 34 0*2 32 16 0 32 36
          32 0 32 0 16 32 0*3 32 16 0 32 0 32
          0 32 36 32 0 16*2 32 16*2 0 32 36 32 0
          0 16 32 0 32 0*5 32 0 32 16 0
          0*3 32 34 32 0 20 0 32 34 32 0*3
    objects:
      - {id: pjdmk6, prefab: spawn, x: 0, y: 0}
      - {id: qcvrn4, prefab: spawn, x: 448, y: 384}
      - {id: sgcwv2, prefab: spawn, x: 448, y: 0}
      - {id: xgjnrd, prefab: spawn, x: 0, y: 384}
