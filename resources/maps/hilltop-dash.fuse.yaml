format: 1
name: Hilltop Dash
game: platformer
settings:
  jazz.return-ticks: 60
  lori.return-ticks: 60
  spaz.return-ticks: 60
tilesets:
  - {first-id: 1, source: meadow}
  - {first-id: 101, source: castle}
  - {first-id: 201, source: circuit}
levels:
  - name: Hilltop Dash
    width: 240
    height: 22
    backdrop: meadow
    layers:
      - name: Scenery
        solid: false
        tiles: |
          0*240
          0*240
          0*240
          0*240
          0*240
          0*172 8*17 0*51
          0*172 8*17 0*51
          0*172 8*17 0*51
          0*172 8*17 0*51
          0*172 8*20 0*48
          0*172 8*20 0*48
          0*172 8*20 0*22 8*2 0*24
          0*98 8*5 0*69 8*20 0*3 8*3 0*10 8*2 0*4 8*2 0*24
          0*98 8*5 0*28 8*2 0*39 8*20 0*3 8*3 0*4 8*2 0*4 8*2 0*4 8*2 0*24
          0*98 8*35 0*39 8*20 0*3 8*3 0*4 8*2 0*4 8*2 0*4 8*2 0*24
          0*98 8*35 0*39 8*20 0*3 8*3 0*4 8*2 0*4 8*2 0*4 8*2 0*24
          0*98 8*35 0*39 8*20 0*3 8*3 0*4 8*2 0*4 8*2 0*4 8*2 0*24
          0*98 8*35 0*62 8*3 0*4 8*2 0*4 8*2 0*4 8*2 0*24
          0*98 8*35 0*107
          0*98 8*35 0*107
          0*240
          0*240
      - name: Decoration
        solid: false
        tiles: |
          0*240
          0*240
          0*240
          0*240
          0*240
          0*240
          0*231 9 0 10 9 0 9 0*3
          0*240
          0*176 11 0*13 11 0*29 10 9 0*18
          0*240
          0*88 10 9 0*6 11 0*5 9 0*27 10 9 0*108
          0*240
          0*240
          0*240
          0*41 9 11 0*7 9 0*4 10 0*184
          0*18 9 0*3 10 0*217
          0*26 9 0*6 10 0*113 11 0*23 11 0*68
          10 0*9 11 9 0*3 10 0*45 9 0*18 9 11 0 10 0*156
          0*30 9 0*105 10 11 9 0*101
          0*240
          0*240
          0*240
      - name: Ground
        tiles: |
          0*240
          0*240
          0*177 2*7 0*56
          0*174 2*13 0*50 2*3
          0*172 2*17 0*48 2*3
          0*172 2 0*15 2 0*48 2*3
          0*172 2 0*15 2 0*48 2*3
          0*172 2 0*55 4 1*11
          0*172 2 0*54 4 1*12
          0*172 2 3*3 2*5 3 2*10 0*22 2*2 0*3 1*21
          0*172 2 0*17 2*2 0*3 2*3 0*10 2*2 0*4 2*2 0*3 1*21
          0*87 1*11 0*3 1*4 0*6 1*2 0*7 1*2 0*7 1*4 0*39 2 3*2 0*15 2*2 0*3 2*3 0*4 2*2 0*4 2*2 0*9 1*21
          0*87 1*11 0*3 1*4 6*6 1*2 6*7 1*2 6*7 1*4 0*39 2 0*5 6 0*5 6 0*5 2*2 0*10 2*2 0*15 1*21
          0*87 1*11 0*5 1*30 0*39 2*15 3*3 2*2 0*27 1*21
          0*87 1*11 0*5 1*28 0*59 2*2 0*27 1*21
          0*39 4 1*5 0*3 1*8 5 0*30 1*11 0*90 3*2 2*2 0*27 1*21
          0*17 4 1*5 5 0*14 4 1*6 0*3 1*9 5 0*29 1*11 0*92 2*2 0*27 1*21
          0*16 4 1*12 0*3 1*13 6*3 1*10 5 0*7 3*3 0*3 3*3 0*12 1*11 0*9 2*2 0*9 7*2 0*8 2*2 0*15 4 1*4 0*9 2*2 0*9 1*2 2*20 6 1 6*6 1 6*5 1 6*5 1 6*4 1 6 1*21
          1*29 0*3 1*32 0*14 1*20 0*9 2*2 0*9 7*2 0*8 2*2 0*14 4 1*5 0*9 2*2 0*9 1*70
          1*64 0*14 1*46 6*2 1*24 6*9 2*2 6*9 1*70
          1*64 6*14 1*162
          1*240
    objects:
      - {id: pjdmk6, prefab: spawn, x: 260, y: 532}
      - {id: qcvrn4, prefab: spawn, x: 228, y: 532}
      - {id: sgcwv2, prefab: spawn, x: 196, y: 532}
      - {id: xgjnrd, prefab: spawn, x: 164, y: 532}
      - {id: jgdj4j, prefab: spawn, x: 132, y: 532}
      - {id: j35dt6, prefab: spawn, x: 100, y: 532}
      - {id: n8w6kb, prefab: spawn, x: 68, y: 532}
      - {id: dr9trk, prefab: spawn, x: 36, y: 532}
      - {id: wsb4bb, prefab: coin, x: 388, y: 548}
      - {id: qq5fdq, prefab: coin, x: 452, y: 548}
      - {id: ffs3fc, prefab: coin, x: 612, y: 484}
      - {id: mgr8z9, prefab: coin, x: 676, y: 484}
      - {id: pvzvpd, prefab: coin, x: 906, y: 452}
      - {id: zkk7m7, prefab: coin, x: 964, y: 420}
      - {id: pzdrp7, prefab: coin, x: 1022, y: 452}
      - {id: rpbdk7, prefab: coin, x: 1418, y: 388}
      - {id: f8tppp, prefab: coin, x: 1476, y: 356}
      - {id: rk43cj, prefab: coin, x: 1534, y: 388}
      - {id: w4sbq9, prefab: lizard-goon, x: 1120, y: 502, properties: {patrol: 48}}
      - {id: g2pbp7, prefab: checkpoint, x: 1732, y: 416}
      - {id: j6hgz7, prefab: coin, x: 1924, y: 548}
      - {id: fmjjwz, prefab: coin, x: 1988, y: 548}
      - {id: pd8pxc, prefab: coin, x: 2148, y: 516}
      - {id: r9b3nf, prefab: coin, x: 2244, y: 420}
      - {id: kfz6fz, prefab: coin, x: 2340, y: 516}
      - {id: pnggqs, prefab: coin, x: 2436, y: 452}
      - {id: j2h736, prefab: spring, x: 2720, y: 560}
      - {id: qwg4pn, prefab: coin, x: 2724, y: 420}
      - {id: kqm9fd, prefab: coin, x: 2724, y: 356}
      - {id: qbffwj, prefab: coin, x: 2772, y: 276}
      - {id: vcmgkx, prefab: checkpoint, x: 2980, y: 288}
      - {id: r98d4q, prefab: meat, x: 2916, y: 324}
      - {id: sv66np, prefab: coin, x: 3380, y: 260}
      - {id: fgmx7g, prefab: coin, x: 3452, y: 228}
      - {id: jvvc5h, prefab: coin, x: 3524, y: 260}
      - {id: tk6fdv, prefab: coin, x: 3642, y: 260}
      - {id: z4rw3b, prefab: coin, x: 3724, y: 228}
      - {id: v5qvzq, prefab: coin, x: 3806, y: 260}
      - {id: sm78md, prefab: coin, x: 3930, y: 260}
      - {id: vqw38x, prefab: coin, x: 4012, y: 228}
      - {id: vsk2bz, prefab: coin, x: 4094, y: 260}
      - {id: p48sjd, prefab: coin, x: 3172, y: 420}
      - {id: g7d3fw, prefab: coin, x: 3172, y: 516}
      - {id: ctqgf3, prefab: coin, x: 3268, y: 580}
      - {id: dpwvks, prefab: coin, x: 3332, y: 580}
      - {id: xprg39, prefab: coin, x: 3620, y: 580}
      - {id: p9gpkf, prefab: coin, x: 3684, y: 580}
      - {id: zb3tpq, prefab: mad-hatter, x: 3618, y: 564, properties: {patrol: 80}}
      - {id: c85n7r, prefab: ammo1, x: 3876, y: 580}
      - {id: dgr22h, prefab: checkpoint, x: 4580, y: 544}
      - {id: hg5br5, prefab: meat, x: 4484, y: 580}
      - {id: c3cbz6, prefab: platform, x: 4800, y: 544, properties: {travel-ticks: 90, travel-x: 192}}
      - {id: q69w4r, prefab: platform, x: 5344, y: 544, properties: {travel-ticks: 90, travel-x: -192}}
      - {id: vpfz5n, prefab: coin, x: 4900, y: 484}
      - {id: vwzqsh, prefab: coin, x: 4996, y: 484}
      - {id: pxxjcr, prefab: coin, x: 5108, y: 516}
      - {id: b6tnqz, prefab: coin, x: 5220, y: 484}
      - {id: z9kkp9, prefab: coin, x: 5316, y: 484}
      - {id: fwnkv5, prefab: lizard-goon, x: 5824, y: 502, properties: {patrol: 96}}
      - {id: r9fc6g, prefab: mad-hatter, x: 5794, y: 372, properties: {patrol: 56}}
      - {id: cxpjs8, prefab: coin, x: 5572, y: 516}
      - {id: xhzrvd, prefab: coin, x: 5668, y: 516}
      - {id: dhfv6m, prefab: coin, x: 5956, y: 516}
      - {id: gs499c, prefab: coin, x: 6036, y: 452}
      - {id: tkvrfg, prefab: coin, x: 6020, y: 388}
      - {id: fsb2sn, prefab: coin, x: 5892, y: 340}
      - {id: hqv6n5, prefab: coin, x: 5700, y: 340}
      - {id: ndgdj2, prefab: coin, x: 5556, y: 324}
      - {id: s8qztn, prefab: coin, x: 5572, y: 260}
      - {id: xq88bt, prefab: coin, x: 5700, y: 260}
      - {id: sjc6k6, prefab: coin, x: 5796, y: 324}
      - {id: shfkzs, prefab: checkpoint, x: 6020, y: 224}
      - {id: vnwsfz, prefab: meat, x: 5956, y: 260}
      - {id: zptnm7, prefab: coin, x: 6276, y: 292}
      - {id: jvr3pv, prefab: coin, x: 6484, y: 324}
      - {id: gcgdz4, prefab: coin, x: 6676, y: 292}
      - {id: xvv9bg, prefab: coin, x: 6868, y: 260}
      - {id: z4xwhw, prefab: spring, x: 6176, y: 528, properties: {strength: 18}}
      - {id: g4x46k, prefab: spring, x: 6400, y: 528, properties: {strength: 18}}
      - {id: v5tb4k, prefab: spring, x: 6592, y: 528, properties: {strength: 18}}
      - {id: m6bxm4, prefab: spring, x: 6784, y: 528, properties: {strength: 18}}
      - {id: vtx25z, prefab: spring, x: 6944, y: 528, properties: {strength: 18.5}}
      - {id: jtjtz6, prefab: coin, x: 6180, y: 180}
      - {id: gz43d2, prefab: coin, x: 6388, y: 212}
      - {id: jfztbk, prefab: coin, x: 6580, y: 212}
      - {id: mwjwzs, prefab: coin, x: 6772, y: 180}
      - {id: w4qsk9, prefab: coin, x: 6948, y: 164}
      - {id: tthtpv, prefab: mad-hatter, x: 7138, y: 244, properties: {patrol: 56}}
      - {id: pvs3m2, prefab: coin, x: 7364, y: 196}
      - {id: pwb4b9, prefab: coin, x: 7428, y: 196}
      - {id: wj9b7s, prefab: goal, x: 7520, y: 160}
