format: 2
name: Split Meadow
game: platformer
mode: team-deathmatch
tilesets:
  - {first-id: 1, source: meadow}
levels:
  - name: Split Meadow
    width: 48
    height: 17
    backdrop: meadow
    layers:
      - name: Decoration
        solid: false
        tiles: |
          0*48
          0*48
          0*48
          0*48
          0*48
          0*48
          0*48
          0*48
          0*48
          0*48
          0*48
          0*48
          0*48
          0*48
          0*16 9 0*14 9 0*16
          0*48
          0*48
      - name: Ground
        tiles: |
          0*48
          0*48
          0*48
          0*48
          0*48
          0*20 3*8 0*20
          0*48
          3*8 0*7 3*4 0*10 3*4 0*7 3*8
          0*48
          0*10 3*4 0*20 3*4 0*10
          0*48
          1*5 5 0*13 3*10 0*13 4 1*5
          1*6 5 0*7 2 0*18 2 0*7 4 1*6
          1*7 5 0*5 2*2 0*18 2*2 0*5 4 1*7
          1*8 5 0*4 2*2 0*18 2*2 0*4 4 1*8
          1*48
          1*48
    objects:
      - {id: z5ykpm, prefab: ammo3, x: 708, y: 136}
      - {id: knvxnb, prefab: ammo3, x: 804, y: 136}
      - {id: kq2zyn, prefab: red-spawn, x: 68, y: 180}
      - {id: kq8k78, prefab: ammo1, x: 196, y: 200}
      - {id: wrpddq, prefab: ammo1, x: 1316, y: 200}
      - {id: t8tqtv, prefab: blue-spawn, x: 1444, y: 180}
      - {id: yskcfh, prefab: red-spawn, x: 36, y: 308}
      - {id: wb696n, prefab: meat, x: 100, y: 328}
      - {id: x8dy3q, prefab: ammo2, x: 676, y: 328}
      - {id: j463zj, prefab: ammo2, x: 836, y: 328}
      - {id: qgf28w, prefab: meat, x: 1412, y: 328}
      - {id: jwmz24, prefab: blue-spawn, x: 1476, y: 308}
      - {id: qhmw9t, prefab: red-spawn, x: 324, y: 436}
      - {id: n9hn9y, prefab: red-spawn, x: 388, y: 436}
      - {id: grzb9d, prefab: spring, x: 576, y: 464}
      - {id: kvbkw6, prefab: meat, x: 708, y: 456}
      - {id: v6vgx5, prefab: meat, x: 804, y: 456}
      - {id: k8zqfz, prefab: spring, x: 928, y: 464}
      - {id: fp25h3, prefab: blue-spawn, x: 1124, y: 436}
      - {id: z6kyjp, prefab: blue-spawn, x: 1188, y: 436}
