format: 2
name: Bowling Green
game: bombeirb
mode: versus
dialect: spec
settings:
  bombeirb.fuse-ticks: 150
  bombeirb.lives: 1
  bombeirb.power-percent: 55
  match.capacity: 4
levels:
  - name: Bowling Green
    width: 17
    height: 11
    layers:
      - name: Cells
        tiles: |
          0*3 32 0*2 34 0*3 34 0*2 32 0*3
          0 20 0 20 0 20 0 20 0 20 0 20 0 20 0 20 0
          0 36 0 32 0 32 0*2 32 0*2 32 0 32 0 36 0
          32 20 0 20*2 0 20*2 0 20*2 0 20*2 0 20 32
          34 0*2 32 0*9 32 0*2 34
          0 20 32 20 0 20 32 20 84 20 32 20 0 20 32 20 0
          34 0*2 32 0*9 32 0*2 34
          32 20 0 20*2 0 20*2 0 20*2 0 20*2 0 20 32
          0 36 0 32 0 32 0*2 32 0*2 32 0 32 0 36 0
          0 20 0 20 0 20 0 20 0 20 0 20 0 20 0 20 0
          0*3 32 0*2 34 0*3 34 0*2 32 0*3
    objects:
      - {id: fbwhv5, prefab: spawn, x: 0, y: 0}
      - {id: t3nvd3, prefab: spawn, x: 512, y: 320}
      - {id: m8zh3p, prefab: spawn, x: 512, y: 0}
      - {id: ndx2q3, prefab: spawn, x: 0, y: 320}
