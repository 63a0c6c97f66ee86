format: 1
name: Moonlit Keep
game: platformer
mode: deathmatch
settings:
  coin.return-ticks: 1200
tilesets:
  - {first-id: 1, source: meadow}
  - {first-id: 101, source: castle}
  - {first-id: 201, source: circuit}
levels:
  - name: Moonlit Keep
    width: 54
    height: 28
    backdrop: castle
    layers:
      - name: Scenery
        solid: false
        tiles: |
          0*54
          0*54
          0*54
          0*54
          0*24 108*6 0*24
          0*24 108*6 0*24
          0*24 108*6 0*24
          0*24 108*6 0*24
          108*6 0*11 108*20 0*11 108*6
          108*6 0*10 108*22 0*10 108*6
          108*6 0*10 108*22 0*10 108*6
          108*6 0*10 108*22 0*10 108*6
          108*6 0*10 108*22 0*10 108*6
          108*6 0*10 108*22 0*10 108*6
          108*6 0*10 108*22 0*10 108*6
          108*6 0*10 108*22 0*10 108*6
          108*6 0*10 108*22 0*10 108*6
          108*6 0*10 108*22 0*10 108*6
          108*6 0*10 108*22 0*10 108*6
          108*6 0*10 108*22 0*10 108*6
          0*8 108*38 0*8
          0*8 108*38 0*8
          0*8 108*38 0*8
          0*8 108*38 0*8
          0*8 108*38 0*8
          0*8 108*38 0*8
          0*54
          0*54
      - name: Decoration
        solid: false
        tiles: |
          0*54
          0*54
          0*54
          0*24 109 0*4 109 0*24
          0*54
          0*54
          0*6 110 0*9 110 0*20 110 0*9 110 0*6
          0*5 111 0*42 111 0*5
          0*54
          0*54
          0*19 110 0*14 110 0*19
          0*25 109 0*2 109 0*25
          0*54
          0*3 109 0*17 110 0*10 110 0*17 109 0*3
          0*54
          0*18 111 0*16 111 0*18
          0*3 110 0*46 110 0*3
          0*24 110 0*4 110 0*24
          0*54
          0*6 111 0*7 109 0*8 109 0*6 109 0*8 109 0*7 111 0*6
          0*54
          0*54
          0*54
          0*54
          0*18 109 0*16 109 0*18
          0*54
          0*54
          0*54
      - name: Ground
        tiles: |
          0*54
          0*54
          0*54
          0*54
          0*23 103 102*6 103 0*23
          0*54
          0*54
          0*6 102 0*9 102 0*2 102 0*14 102 0*2 102 0*9 102 0*6
          103*3 102*4 0*9 102*7 103*8 102*7 0*9 102*4 103*3
          0*5 102 0*10 102*2 0*18 102*2 0*10 102 0*5
          0*5 102 0*10 102*2 0*18 102*2 0*10 102 0*5
          0*16 107 0*20 107 0*16
          0*16 107 0*6 103*2 102*4 103*2 0*6 107 0*16
          0*16 107 0*20 107 0*16
          0*3 102*4 103*2 0*5 103*2 102*2 0*18 102*2 103*2 0*5 103*2 102*4 0*3
          0*5 102 0*10 102*2 0*18 102*2 0*10 102 0*5
          0*5 102 0*10 102*5 103*3 0*6 103*3 102*5 0*10 102 0*5
          0*10 103*3 0*28 103*3 0*10
          0*54
          0*54
          101*8 0*3 103*3 101*11 103*4 101*11 103*3 0*3 101*8
          101*8 0*6 101*11 0*4 101*11 0*6 101*8
          101*8 103*2 0*7 107 0*18 107 0*7 103*2 101*8
          101*8 0*9 107 0*18 107 0*9 101*8
          101*8 0*9 107 0*18 107 0*9 101*8
          101*10 106*3 101*28 106*3 101*10
          101*54
          101*54
    objects:
      - {id: pjdmk6, prefab: spawn, x: 612, y: 596}
      - {id: qcvrn4, prefab: spawn, x: 1092, y: 596}
      - {id: sgcwv2, prefab: spawn, x: 132, y: 596}
      - {id: xgjnrd, prefab: spawn, x: 1572, y: 596}
      - {id: jgdj4j, prefab: spawn, x: 132, y: 212}
      - {id: j35dt6, prefab: spawn, x: 1572, y: 212}
      - {id: n8w6kb, prefab: spawn, x: 612, y: 468}
      - {id: dr9trk, prefab: spawn, x: 1092, y: 468}
      - {id: wsb4bb, prefab: spring, x: 32, y: 624, properties: {strength: 20.5}}
      - {id: qq5fdq, prefab: spring, x: 1664, y: 624, properties: {strength: 20.5}}
      - {id: ffs3fc, prefab: spring, x: 848, y: 784, properties: {strength: 14}}
      - {id: mgr8z9, prefab: platform, x: 224, y: 240, properties: {travel-ticks: 130, travel-x: 192}}
      - {id: pvzvpd, prefab: platform, x: 1408, y: 240, properties: {travel-ticks: 130, travel-x: -192}}
      - {id: zkk7m7, prefab: ammo2, x: 852, y: 100}
      - {id: pzdrp7, prefab: carrot, x: 852, y: 356}
      - {id: rpbdk7, prefab: meat, x: 484, y: 772}
      - {id: f8tppp, prefab: meat, x: 1220, y: 772}
      - {id: rk43cj, prefab: ammo3, x: 628, y: 772}
      - {id: w4sbq9, prefab: ammo3, x: 1076, y: 772}
      - {id: g2pbp7, prefab: ammo1, x: 132, y: 420}
      - {id: j6hgz7, prefab: ammo1, x: 1572, y: 420}
      - {id: fmjjwz, prefab: coin, x: 324, y: 196}
      - {id: pd8pxc, prefab: coin, x: 1380, y: 196}
      - {id: r9b3nf, prefab: coin, x: 388, y: 196}
      - {id: kfz6fz, prefab: coin, x: 1316, y: 196}
      - {id: pnggqs, prefab: coin, x: 36, y: 356}
      - {id: j2h736, prefab: coin, x: 1668, y: 356}
      - {id: qwg4pn, prefab: coin, x: 36, y: 452}
      - {id: kqm9fd, prefab: coin, x: 1668, y: 452}
      - {id: qbffwj, prefab: coin, x: 356, y: 516}
      - {id: vcmgkx, prefab: coin, x: 1348, y: 516}
      - {id: r98d4q, prefab: coin, x: 356, y: 724}
      - {id: sv66np, prefab: coin, x: 1348, y: 724}
      - {id: fgmx7g, prefab: coin, x: 740, y: 772}
      - {id: jvvc5h, prefab: coin, x: 964, y: 772}
      - {id: tk6fdv, prefab: lizard-goon, x: 688, y: 758, properties: {patrol: 72}}
      - {id: z4rw3b, prefab: lizard-goon, x: 1008, y: 758, properties: {patrol: 72}}
      - {id: v5qvzq, prefab: mad-hatter, x: 706, y: 212, properties: {patrol: 56}}
      - {id: sm78md, prefab: mad-hatter, x: 994, y: 212, properties: {patrol: 56}}
