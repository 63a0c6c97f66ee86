format: 2
name: Two Towers
game: platformer
mode: capture-the-flag
tilesets:
  - {first-id: 1, source: castle}
levels:
  - name: Two Towers
    width: 64
    height: 20
    backdrop: castle
    layers:
      - name: Decoration
        solid: false
        tiles: |
          0*64
          0*64
          0*64
          0*64
          0*64
          0*64
          0*64
          0 8*9 0*44 8*9 0
          0 8*10 0*42 8*10 0
          0 8*2 0*4 8*4 0*42 8*4 0*4 8*2 0
          0 8*10 0*42 8*10 0
          0 8*10 0*42 8*10 0
          0*64
          0 8*9 0*44 8*9 0
          0 8*9 0*44 8*9 0
          0 8*3 0*3 8*4 0*42 8*4 0*3 8*3 0
          0 8*10 0*42 8*10 0
          0 8*10 0*2 9 0*36 9 0*2 8*10 0
          0*64
          0*64
      - name: Ground
        tiles: |
          0*64
          0*64
          0*64
          0*64
          0*64
          0*64
          2*5 3*3 2*3 0*42 2*3 3*3 2*5
          2 0*9 2 0*42 2 0*9 2
          2 0*14 3*4 0*9 3*8 0*9 3*4 0*14 2
          2 0*2 3*4 0*50 3*4 0*2 2
          2 0*21 3*4 0*12 3*4 0*21 2
          2 0*62 2
          2*4 3*3 2*5 3*3 0*34 3*3 2*5 3*3 2*4
          2 0*9 2 0*5 3*4 0*7 3*3 0*4 3*3 0*7 3*4 0*5 2 0*9 2
          2 0*9 2 0*42 2 0*9 2
          2 0*3 3*3 0*50 3*3 0*3 2
          2 0*62 2
          2 0*19 4 1*3 5 0*14 4 1*3 5 0*19 2
          1*64
          1*64
    objects:
      - {id: rnmtr3, prefab: red-flag, x: 64, y: 148}
      - {id: qp95br, prefab: blue-flag, x: 1952, y: 148}
      - {id: bvt7dh, prefab: ammo3, x: 964, y: 232}
      - {id: k9gw2y, prefab: ammo3, x: 1060, y: 232}
      - {id: jtgh8c, prefab: red-spawn, x: 68, y: 340}
      - {id: f8dckb, prefab: meat, x: 292, y: 360}
      - {id: x4vchp, prefab: meat, x: 1732, y: 360}
      - {id: nf9hfg, prefab: blue-spawn, x: 1956, y: 340}
      - {id: w6dz7w, prefab: ammo1, x: 548, y: 392}
      - {id: vw4nm3, prefab: ammo1, x: 1476, y: 392}
      - {id: tt2rs3, prefab: meat, x: 676, y: 520}
      - {id: gpdjwg, prefab: meat, x: 1348, y: 520}
      - {id: hgtpn9, prefab: red-spawn, x: 68, y: 532}
      - {id: k2zgkf, prefab: red-spawn, x: 132, y: 532}
      - {id: n52zzk, prefab: red-spawn, x: 260, y: 532}
      - {id: mtdjjr, prefab: ammo2, x: 996, y: 552}
      - {id: zy7vyp, prefab: ammo2, x: 1028, y: 552}
      - {id: t49g9c, prefab: blue-spawn, x: 1764, y: 532}
      - {id: hh8j58, prefab: blue-spawn, x: 1892, y: 532}
      - {id: kbkmnv, prefab: blue-spawn, x: 1956, y: 532}
