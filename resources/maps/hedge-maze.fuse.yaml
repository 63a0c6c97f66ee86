format: 2
name: Hedge Maze
game: bombeirb
mode: versus
dialect: spec
settings:
  bombeirb.fuse-ticks: 150
  bombeirb.lives: 1
  bombeirb.power-percent: 35
  match.capacity: 4
levels:
  - name: Hedge Maze
    width: 17
    height: 15
    layers:
      - name: Cells
        tiles: |
          0*3 32 20 0 34 32 0 32 34 0 20 32 0*3
          0 20*2 32 20 0 20*2 32 20*2 0 20 32 20*2 0
          0 20 36 0 32 0*2 32 0 32 0*2 32 0 36 20 0
          32*2 0 20*2 32 20 0 20 0 20 32 20*2 0 32*2
          20 34 0 20 36 0 32 0*3 32 0 36 20 0 34 20
          20 32 0 32 0 20*2 32 0 32 20*2 0 32 0 32 20
          0*2 20*2 0 20 34 0 16 0 34 20 0 20*2 0*2
          32 0 36 32 0 32 0 16*3 0 32 0 32 36 0 32
          0*2 20*2 0 20 34 0 16 0 34 20 0 20*2 0*2
          20 32 0 32 0 20*2 32 0 32 20*2 0 32 0 32 20
          20 34 0 20 36 0 32 0*3 32 0 36 20 0 34 20
          32*2 0 20*2 32 20 0 20 0 20 32 20*2 0 32*2
          0 20 36 0 32 0*2 32 0 32 0*2 32 0 36 20 0
          0 20*2 32 20 0 20*2 32 20*2 0 20 32 20*2 0
          0*3 32 20 0 34 32 0 32 34 0 20 32 0*3
    objects:
      - {id: cjpp5d, prefab: spawn, x: 0, y: 0}
      - {id: nfk3z7, prefab: spawn, x: 512, y: 448}
      - {id: g89v9n, prefab: spawn, x: 512, y: 0}
      - {id: mx5mjd, prefab: spawn, x: 0, y: 448}
