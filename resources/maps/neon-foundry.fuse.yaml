format: 1
name: Neon Foundry
game: platformer
mode: deathmatch
settings:
  coin.return-ticks: 1200
tilesets:
  - {first-id: 1, source: meadow}
  - {first-id: 101, source: castle}
  - {first-id: 201, source: circuit}
levels:
  - name: Neon Foundry
    width: 60
    height: 26
    backdrop: circuit
    layers:
      - name: Scenery
        solid: false
        tiles: |
          0*60
          0*18 208 0*22 208 0*18
          0*18 208 0*7 208 0*6 208 0*7 208 0*18
          208*4 0*14 208 0*7 208 0*6 208 0*7 208 0*14 208*4
          208*4 0*14 208 0*7 208 0*6 208 0*7 208 0*14 208*4
          208*4 0*14 208 0*7 208 0*6 208 0*7 208 0*14 208*4
          208*4 0*22 208 0*6 208 0*22 208*4
          208*4 0*22 208 0*6 208 0*22 208*4
          208*4 0*22 208 0*6 208 0*22 208*4
          208*4 0*22 208 0*6 208 0*22 208*4
          208*4 0*5 208*2 0*14 208*10 0*14 208*2 0*5 208*4
          208*4 0*5 208*2 0*14 208*10 0*14 208*2 0*5 208*4
          208*4 0*5 208*2 0*14 208*10 0*14 208*2 0*5 208*4
          208*4 0*5 208*2 0*14 208*10 0*14 208*2 0*5 208*4
          208*4 0*5 208*2 0*14 208*10 0*14 208*2 0*5 208*4
          208*4 0*5 208*2 0*8 208 0*20 208 0*8 208*2 0*5 208*4
          208*4 0*15 208 0*20 208 0*15 208*4
          208*4 0*5 208*2 0*8 208 0*20 208 0*8 208*2 0*5 208*4
          208*4 0*5 208*2 0*8 208 0*20 208 0*8 208*2 0*5 208*4
          208*4 0*5 208*2 0*8 208 0*20 208 0*8 208*2 0*5 208*4
          208*4 0*5 208*2 0*38 208*2 0*5 208*4
          208*4 0*5 208*2 0*8 208*22 0*8 208*2 0*5 208*4
          0*19 208*22 0*19
          0*60
          0*60
          0*60
      - name: Decoration
        solid: false
        tiles: |
          0*60
          0*60
          0*60
          0*60
          0*60
          0*60
          0*60
          0*60
          0*4 211 0*5 209 0*38 209 0*5 211 0*4
          0*60
          0*60
          0*60
          0*60
          0*21 211 0*16 211 0*21
          0*60
          0*4 209 0*5 210 0*38 210 0*5 209 0*4
          0*60
          0*60
          0*60
          0*19 209 0*8 209 0*2 209 0*8 209 0*19
          0*60
          0*9 210 0*40 210 0*9
          0*60
          0*60
          0*60
          0*60
      - name: Ground
        tiles: |
          201*60
          201*6 0*19 201*10 0*19 201*6
          201*2 0*56 201*2
          0*60
          0*60
          0*60
          0*17 202*3 0*20 202*3 0*17
          0*60
          0*60
          0*4 202*7 203*2 0*34 203*2 202*7 0*4
          0*25 202*3 203*4 202*3 0*25
          0*25 207 0*8 207 0*25
          0*13 203*3 0*9 207 0*8 207 0*9 203*3 0*13
          0*25 207 0*8 207 0*25
          0*17 203 202*4 0*2 202*4 203*4 202*4 0*2 202*4 203 0*17
          0*60
          0*4 202*8 203*3 0*30 203*3 202*8 0*4
          0*17 203*3 0*20 203*3 0*17
          0*60
          0*60
          0*14 204 201*5 0*8 202*4 0*8 201*5 205 0*14
          0*13 204 201*6 0*8 202*4 0*8 201*6 205 0*13
          201*20 206*8 202*4 206*8 201*20
          201*60
          201*60
          201*60
    objects:
      - {id: pjdmk6, prefab: spawn, x: 196, y: 660}
      - {id: qcvrn4, prefab: spawn, x: 1700, y: 660}
      - {id: sgcwv2, prefab: spawn, x: 228, y: 468}
      - {id: xgjnrd, prefab: spawn, x: 1668, y: 468}
      - {id: jgdj4j, prefab: spawn, x: 228, y: 244}
      - {id: j35dt6, prefab: spawn, x: 1668, y: 244}
      - {id: n8w6kb, prefab: spawn, x: 516, y: 596}
      - {id: dr9trk, prefab: spawn, x: 1380, y: 596}
      - {id: wsb4bb, prefab: platform, x: 32, y: 672, properties: {travel-ticks: 170, travel-x: 0, travel-y: -384}}
      - {id: qq5fdq, prefab: platform, x: 1792, y: 672, properties: {travel-ticks: 170, travel-x: 0, travel-y: -384}}
      - {id: ffs3fc, prefab: platform, x: 640, y: 640, properties: {travel-ticks: 100, travel-x: 160}}
      - {id: mgr8z9, prefab: platform, x: 1184, y: 640, properties: {travel-ticks: 100, travel-x: -160}}
      - {id: pvzvpd, prefab: platform, x: 640, y: 192, properties: {travel-ticks: 110, travel-x: 160}}
      - {id: zkk7m7, prefab: platform, x: 1184, y: 192, properties: {travel-ticks: 110, travel-x: -160}}
      - {id: pzdrp7, prefab: spring, x: 944, y: 624, properties: {strength: 15}}
      - {id: rpbdk7, prefab: ammo2, x: 948, y: 420}
      - {id: f8tppp, prefab: carrot, x: 948, y: 132}
      - {id: rk43cj, prefab: meat, x: 580, y: 164}
      - {id: w4sbq9, prefab: meat, x: 1316, y: 164}
      - {id: g2pbp7, prefab: ammo3, x: 772, y: 580}
      - {id: j6hgz7, prefab: ammo3, x: 1124, y: 580}
      - {id: fmjjwz, prefab: ammo1, x: 356, y: 676}
      - {id: pd8pxc, prefab: ammo1, x: 1540, y: 676}
      - {id: r9b3nf, prefab: ammo1, x: 452, y: 356}
      - {id: kfz6fz, prefab: ammo1, x: 1444, y: 356}
      - {id: pnggqs, prefab: coin, x: 68, y: 388}
      - {id: j2h736, prefab: coin, x: 1828, y: 388}
      - {id: qwg4pn, prefab: coin, x: 68, y: 196}
      - {id: kqm9fd, prefab: coin, x: 1828, y: 196}
      - {id: qbffwj, prefab: coin, x: 708, y: 580}
      - {id: vcmgkx, prefab: coin, x: 1188, y: 580}
      - {id: r98d4q, prefab: coin, x: 836, y: 580}
      - {id: sv66np, prefab: coin, x: 1060, y: 580}
      - {id: fgmx7g, prefab: coin, x: 740, y: 132}
      - {id: jvvc5h, prefab: coin, x: 1156, y: 132}
      - {id: tk6fdv, prefab: coin, x: 836, y: 132}
      - {id: z4rw3b, prefab: coin, x: 1060, y: 132}
      - {id: v5qvzq, prefab: coin, x: 868, y: 420}
      - {id: sm78md, prefab: coin, x: 1028, y: 420}
      - {id: vqw38x, prefab: mad-hatter, x: 610, y: 404, properties: {patrol: 56}}
      - {id: vsk2bz, prefab: mad-hatter, x: 1282, y: 404, properties: {patrol: 56}}
      - {id: p48sjd, prefab: lizard-goon, x: 832, y: 278, properties: {patrol: 48}}
      - {id: g7d3fw, prefab: lizard-goon, x: 1056, y: 278, properties: {patrol: 48}}
