format: 2
name: Pillar Hall
game: bombeirb
mode: versus
dialect: spec
settings:
  bombeirb.fuse-ticks: 150
  bombeirb.lives: 1
  bombeirb.power-percent: 30
  match.capacity: 4
levels:
  - name: Pillar Hall
    width: 15
    height: 13
    layers:
      - name: Cells
        tiles: |
          0*3 32*2 34 32*3 34 32*2 0*3
          0 16 32 16 32 16 32 16 32 16 32 16 32 16 0
          0 32 36 32 0 32*2 36 32*2 0 32 36 32 0
          32 16 32 16 32 16 0 16 0 16 32 16 32 16 32
          34 32*2 0 32*2 0 32 0 32*2 0 32*2 34
          32 16 0 16 32 16 32 16 32 16 32 16 0 16 32
          32*2 36 32*2 34 32 82 32 34 32*2 36 32*2
          32 16 0 16 32 16 32 16 32 16 32 16 0 16 32
          34 32*2 0 32*2 0 32 0 32*2 0 32*2 34
          32 16 32 16 32 16 0 16 0 16 32 16 32 16 32
          0 32 36 32 0 32*2 36 32*2 0 32 36 32 0
          0 16 32 16 32 16 32 16 32 16 32 16 32 16 0
          0*3 32*2 34 32*3 34 32*2 0*3
    objects:
      - {id: r8yhjh, prefab: spawn, x: 0, y: 0}
      - {id: jh33d4, prefab: spawn, x: 448, y: 384}
      - {id: g74n56, prefab: spawn, x: 448, y: 0}
      - {id: btt952, prefab: spawn, x: 0, y: 384}
