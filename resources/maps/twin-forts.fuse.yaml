format: 2
name: Twin Forts
game: bombeirb
mode: team-versus
dialect: spec
settings:
  bombeirb.fuse-ticks: 150
  bombeirb.lives: 1
  bombeirb.power-percent: 35
  match.capacity: 8
levels:
  - name: Twin Forts
    width: 19
    height: 13
    layers:
      - name: Cells
        tiles: |
          0*3 36 16 32 0 32 34 0 34 32 0 32 16 36 0*3
          0 16 0 32 16 0 16 32 16 32 16 32 16 0 16 32 0 16 0
          0 34 0*2 32 0 32 0*5 32 0 32 0*2 34 0
          0 16 0 36 16 32 16 0 16 0 16 0 16 32 16 36 0 16 0
          0*3 32 16 34 0 32 0 82 0 32 0 34 16 32 0*3
          0 16 32 0 32 0 16 0 16 32 16 0 16 0 32 0 32 16 0
          32 36 34 0 16 32 0 32 0 84 0 32 0 32 16 0 34 36 32
          0 16 32 0 32 0 16 0 16 32 16 0 16 0 32 0 32 16 0
          0*3 32 16 34 0 32 0 82 0 32 0 34 16 32 0*3
          0 16 0 36 16 32 16 0 16 0 16 0 16 32 16 36 0 16 0
          0 34 0*2 32 0 32 0*5 32 0 32 0*2 34 0
          0 16 0 32 16 0 16 32 16 32 16 32 16 0 16 32 0 16 0
          0*3 36 16 32 0 32 34 0 34 32 0 32 16 36 0*3
    objects:
      - {id: kqcc9t, prefab: red-spawn, x: 0, y: 0}
      - {id: ptt76d, prefab: blue-spawn, x: 576, y: 384}
      - {id: cdp4s7, prefab: blue-spawn, x: 576, y: 0}
      - {id: rxvyws, prefab: red-spawn, x: 0, y: 384}
      - {id: r8knnq, prefab: red-spawn, x: 0, y: 128}
      - {id: ngp5d7, prefab: blue-spawn, x: 576, y: 256}
      - {id: y27bmx, prefab: blue-spawn, x: 576, y: 128}
      - {id: b42sr2, prefab: red-spawn, x: 0, y: 256}
