format: 1
name: Sunny Meadow
game: platformer
mode: deathmatch
settings:
  coin.return-ticks: 1200
tilesets:
  - {first-id: 1, source: meadow}
  - {first-id: 101, source: castle}
  - {first-id: 201, source: circuit}
levels:
  - name: Sunny Meadow
    width: 56
    height: 24
    backdrop: meadow
    layers:
      - name: Scenery
        solid: false
        tiles: |
          0*56
          0*56
          0*56
          0*56
          0*56
          0*56
          0*56
          0*56
          0*56
          0*56
          0*56
          0*56
          0*56
          0*26 8*4 0*26
          0*23 8*10 0*23
          0*23 8*10 0*23
          0*18 8*20 0*18
          0*6 8*44 0*6
          0*5 8*46 0*5
          0*5 8*46 0*5
          0*5 8*46 0*5
          0*5 8*46 0*5
          0*56
          0*56
      - name: Decoration
        solid: false
        tiles: |
          0*56
          0*56
          0*56
          0*56
          0*56
          0*25 10 0*30
          0*56
          0*14 9 0*3 10 0*18 10 0*3 9 0*14
          0*5 9 0*44 9 0*5
          0*56
          0*56
          0*56
          0*22 10 0*2 9 0*4 9 0*2 10 0*22
          0*56
          0*16 10 0*2 9 0*16 9 0*2 10 0*16
          0*56
          10 0*2 9 11 0*8 9 0*28 9 0*12 10
          0*56
          0*7 9 0*40 9 0*7
          0*56
          0*56
          0*56
          0*56
          0*56
      - name: Ground
        tiles: |
          0*56
          0*56
          0*56
          0*56
          0*56
          0*56
          0*24 3 1*6 3 0*24
          0*26 1*4 0*26
          0*14 1*5 0*18 1*5 0*14
          1*7 3*2 0*6 1*3 0*20 1*3 0*6 3*2 1*7
          1*7 0*14 3*3 0*8 3*3 0*14 1*7
          1*4 0*48 1*4
          1*2 0*8 3*4 0*28 3*4 0*8 1*2
          0*21 4 1*4 3*4 1*4 5 0*21
          0*4 3*5 0*11 4 1*5 0*4 1*5 5 0*11 3*5 0*4
          0*15 4 1*10 0*4 1*10 5 0*15
          0*14 4 1*7 0*12 1*7 5 0*14
          1*5 5 0*5 1*9 0*16 1*9 0*5 4 1*5
          1*6 5 0*8 7 0*5 3*4 0*6 3*4 0*5 7 0*8 4 1*6
          1*9 5 0*5 7 0*24 7 0*5 4 1*9
          1*10 5 0*4 7 0*24 7 0*4 4 1*10
          1*22 6*2 1*8 6*2 1*22
          1*56
          1*56
    objects:
      - {id: pjdmk6, prefab: spawn, x: 388, y: 500}
      - {id: qcvrn4, prefab: spawn, x: 1380, y: 500}
      - {id: sgcwv2, prefab: spawn, x: 100, y: 244}
      - {id: xgjnrd, prefab: spawn, x: 1668, y: 244}
      - {id: jgdj4j, prefab: spawn, x: 548, y: 436}
      - {id: j35dt6, prefab: spawn, x: 1220, y: 436}
      - {id: n8w6kb, prefab: spawn, x: 388, y: 628}
      - {id: dr9trk, prefab: spawn, x: 1380, y: 628}
      - {id: wsb4bb, prefab: spring, x: 880, y: 656, properties: {strength: 18}}
      - {id: qq5fdq, prefab: spring, x: 0, y: 272, properties: {strength: 15}}
      - {id: ffs3fc, prefab: spring, x: 1760, y: 272, properties: {strength: 15}}
      - {id: mgr8z9, prefab: coin, x: 4, y: 68}
      - {id: pvzvpd, prefab: coin, x: 1764, y: 68}
      - {id: zkk7m7, prefab: coin, x: 52, y: 52}
      - {id: pzdrp7, prefab: coin, x: 1716, y: 52}
      - {id: rpbdk7, prefab: platform, x: 96, y: 144, properties: {travel-ticks: 270, travel-x: 512}}
      - {id: f8tppp, prefab: platform, x: 1600, y: 144, properties: {travel-ticks: 270, travel-x: -512}}
      - {id: rk43cj, prefab: coin, x: 324, y: 100}
      - {id: w4sbq9, prefab: coin, x: 1444, y: 100}
      - {id: g2pbp7, prefab: coin, x: 420, y: 100}
      - {id: j6hgz7, prefab: coin, x: 1348, y: 100}
      - {id: fmjjwz, prefab: coin, x: 516, y: 100}
      - {id: pd8pxc, prefab: coin, x: 1252, y: 100}
      - {id: r9b3nf, prefab: coin, x: 164, y: 420}
      - {id: kfz6fz, prefab: coin, x: 1604, y: 420}
      - {id: pnggqs, prefab: coin, x: 228, y: 420}
      - {id: j2h736, prefab: coin, x: 1540, y: 420}
      - {id: qwg4pn, prefab: coin, x: 708, y: 548}
      - {id: kqm9fd, prefab: coin, x: 1060, y: 548}
      - {id: qbffwj, prefab: coin, x: 740, y: 548}
      - {id: vcmgkx, prefab: coin, x: 1028, y: 548}
      - {id: r98d4q, prefab: ammo1, x: 36, y: 516}
      - {id: sv66np, prefab: ammo1, x: 1732, y: 516}
      - {id: fgmx7g, prefab: ammo3, x: 516, y: 228}
      - {id: jvvc5h, prefab: ammo3, x: 1252, y: 228}
      - {id: tk6fdv, prefab: meat, x: 644, y: 644}
      - {id: z4rw3b, prefab: meat, x: 1124, y: 644}
      - {id: v5qvzq, prefab: ammo2, x: 884, y: 164}
      - {id: sm78md, prefab: carrot, x: 884, y: 516}
      - {id: vqw38x, prefab: lizard-goon, x: 768, y: 374, properties: {patrol: 48}}
      - {id: vsk2bz, prefab: lizard-goon, x: 992, y: 374, properties: {patrol: 48}}
      - {id: p48sjd, prefab: mad-hatter, x: 594, y: 628, properties: {patrol: 56}}
      - {id: g7d3fw, prefab: mad-hatter, x: 1170, y: 628, properties: {patrol: 56}}
