format: 2
name: Fuse Quest
game: platformer
mode: adventure
properties:
  ending: "The Baron's fuse fizzles out an inch from the powder. You carry the fireworks home, and that night the whole village watches them go up. Even the Baron, from his cell, says ooh."
tilesets:
  - {first-id: 1, source: meadow}
  - {first-id: 101, source: castle}
  - {first-id: 201, source: circuit}
  - {first-id: 301, source: graveyard}
levels:
  - name: Fuse Fields
    width: 256
    height: 30
    backdrop: meadow
    music: meadow
    properties:
      subtitle: Somebody has lit a very long fuse
    layers:
      - name: Scenery
        solid: false
        tiles: |
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*222 8 0*13 8 0*19
          0*222 8 0*13 8 0*19
          0*86 8 0*13 8 0*121 8 0*13 8 0*16 8 0*2
          0*86 8 0*13 8 0*83 8*10 0*3 8*4 0*21 8 0*13 8 0*16 8 0*2
          0*86 8 0*13 8 0*6 8 0*76 8*10 0*3 8*4 0*14 8 0*6 8 0*13 8 0*16 8 0*2
          0*77 8 0*8 8 0*13 8 0*6 8 0*21 8*7 0 8*4 0 8*4 0*38 8*17 0*14 8 0*6 8 0*13 8 0*19
          0*77 8 0*8 8 0*13 8 0*6 8 0*21 8*6 0*3 8*2 0*3 8*3 0*38 8*17 0*14 8 0*6 8 0*13 8 0*19
          0*77 8 0*8 8 0*13 8 0*6 8 0*21 8*6 0*3 8*2 0*3 8*3 0*76 8 0*33
          0*86 8 0*13 8 0*28 8*17 0*25 8 0*6 8 0*5 8*10 0*28 8 0*5 8 0*27
          0*68 8*3 0*15 8 0*13 8 0*43 8 0*26 8 0*6 8 0*5 8*10 0*28 8 0*5 8 0*27
          0*68 8*3 0*15 8 0*13 8 0*28 8*17 0*25 8 0*6 8 0*5 8*10 0*28 8 0*5 8 0*27
          0*68 8*3 0*15 8 0*13 8 0*28 8*17 0*15 8 0*9 8 0*6 8 0*5 8*19 0*19 8 0*5 8 0*27
          0*40 8 0*27 8*3 0*3 8*5 0*7 8 0*13 8 0*28 8*17 0*15 8 0*9 8 0*6 8 0*5 8*19 0*19 8 0*5 8 0*27
          0*40 8 0*27 8*3 0*3 8*5 0*7 8 0*13 8 0*28 8*17 0*15 8 0*9 8 0*6 8 0*5 8*19 0*53
          0*40 8 0*27 8*11 0*7 8 0*13 8 0*155
          0*11 8 0*28 8 0*27 8*11 0*177
          0*11 8 0*244
          0*11 8 0*244
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
      - name: Decoration
        solid: false
        tiles: |
          0*256
          0*256
          0*256
          0*223 10 0 10 0 10 0 9 0*2 9 0*2 10 0*20
          0*196 9 0*59
          0*86 9 0*11 9 0 9 0*151 302*3 0
          0*251 302*5
          0*106 302*3 0*76 9 0 9 0*2 10 0 9 0*21 302*3 0*34 302*5
          0*76 302*3 0*26 302*5 0*103 302*5 0*38
          0*75 302*5 0*25 302*5 0*18 9 11 0*5 9 0 10 0*9 9 0*65 302*5 0*38
          0*75 302*5 0*167 11 0*7 9
          0*256
          0*152 9 0*30 9 0*29 10 0*2 9 0 9 0*18 10 0*18
          0*71 10 0*7 9 0*4 9 0*20 10 0 10 0*148
          0*133 9 0*4 9 0 9 0 9 0*17 302*3 0*93
          0*39 302*3 0*111 9 0*2 10 0*2 302*5 0*92
          0*38 302*5 0*116 302*5 0*92
          0*38 302*5 0*213
          0*10 302*3 0*12 9 0*230
          0*9 302*5 0*106 9 0*6 9 0*3 9 0*2 9 0 9 0 9 0 9 0 9 0*18 9 0*8 9 0*3 10 0*8 9 0*11 9 0*2 9 0 9 0*55
          0*9 302*5 0*242
          0*67 10 0*188
          0*256
          0*12 9 0*5 9 0*30 9 0*206
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
      - name: Ground
        tiles: |
          0*197 2*3 0*56
          0*197 2*3 0*56
          0*197 2*3 0*56
          0*197 2*3 0*56
          0*197 2*3 0*22 2*15 0*19
          0*194 2 0 2*5 0 2 0*19 2*15 0*19
          0*86 2*15 0*93 2*9 0*53
          0*86 2*15 0*93 2*9 0*53
          0*183 2*20 0*53
          0*194 2*3 0*4 2*2 0*53
          0*128 2*3 0 2*16 0*46 2*3 0*4 2*2 0*53
          0*128 2 0*17 2*2 0*53 2*2 0*41 4 1*11
          0*128 2 0*17 2*2 0*53 2*2 0*40 4 1*12
          0*128 2 0*17 2*2 1*5 0*16 2*5 0*2 2*5 0*2 2*20 0*8 1*10 0*6 3*3 0*6 1*20
          0*68 3 0 3 1*14 0*17 1*12 5 0*13 2 0*17 2*2 1*5 0*41 2*9 0*8 1*10 0*15 1*20
          0*71 1*14 0*17 1*13 5 0*12 2*16 0 2*3 1*5 0*41 2*9 0*8 1*10 0*15 1*20
          0*71 1*14 0*17 1*14 5 0*11 2 0*17 2*2 1*9 0*37 2*9 0*8 1*10 0*15 1*20
          0*71 1*14 0*17 1*15 5 0*28 2*2 1*9 0*54 1*10 0*15 1*20
          0*71 1*3 0*5 1*6 0*17 1*16 5 0*27 2*2 1*9 0*54 1*10 0 6*6 0 6*7 1*20
          0*25 1*7 5 0*38 1*3 0*5 1*6 0*17 1*17 5 0*26 2*2 1*9 0*54 1*45
          0*25 1*8 5 0*45 1*6 0*17 1*154
          0*25 1*9 5 0*44 1*177
          0*19 1*30 0*3 1*7 0*3 1*194
          0*19 1*30 0*3 1*7 6*3 1*194
          1*256
          1*256
          1*256
          1*256
          1*256
          1*256
      - name: Stones
        solid: false
        opacity: 0.4
        tiles: |
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*253 2*2 0
          0*256
          0*216 2*3 0*21 2*2 0*14
          0*150 2*2 0*104
          0*113 2 0*36 2*2 0*99 2*2 0*3
          0*107 2*2 0*109 2 0*37
          0*117 2 0*100 2 0*37
          0*117 2 0*18 2 0*27 2*3 0*73 2*2 0*14
          0*82 2 0*73 2 0*75 2*2 0*22
          0*30 2*2 0*4 2 0*29 2*2 0*56 2*2 0*26 2 0*64 2*3 0*36
          0*55 2 0*10 2*2 0*3 2*3 0*39 2*2 0*25 2 0*20 2*3 0*7 2*2 0*9 2*3 0*17 2*3 0*12 2*3 0*28 2*3 0*5
          0*55 2 0*15 2*3 0*22 2*2 0*35 2*2 0*26 2*3 0*30 2 0*33 2*2 0*3 2 0*22
          0*23 2*2 0*71 2*2 0*26 2*2 0*102 2*2 0*26
          0*36 2 0*5 2 0*41 2*3 0*5 2 0*79 2*3 0*40 2 0*24 2 0*11 2 0*3
          0*9 2 0*82 2 0*15 2 0*46 2 0*16 2*3 0*30 2*2 0*49
          0*256
      - name: Ladders
        properties:
          medium: ladder
        tiles: |
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*224 12 0*7 12 0*23
          0*224 12 0*7 12 0*23
          0*89 12 0*3 12 0*3 12 0*126 12 0*7 12 0*23
          0*89 12 0*3 12 0*3 12 0*126 12 0*7 12 0*23
          0*89 12 0*3 12 0*3 12 0*33 12 0*92 12 0*7 12 0*23
          0*89 12 0*3 12 0*3 12 0*33 12 0*92 12 0*7 12 0*23
          0*89 12 0*3 12 0*3 12 0*33 12 0*92 12 0*7 12 0*23
          0*89 12 0*3 12 0*3 12 0*33 12 0*89 12 0*2 12 0*7 12 0*23
          0*69 12 0*15 12 0*3 12 0*3 12 0*3 12 0*33 12 0*89 12 0*34
          0*69 12 0*15 12 0*58 12 0*76 12 0*34
          0*69 12 0*15 12 0*58 12 0*76 12 0*34
          0*69 12 0*15 12 0*58 12 0*76 12 0*34
          0*69 12 0*15 12 0*58 12 0*76 12 0*34
          0*69 12 0*15 12 0*58 12 0*111
          0*69 12 0*15 12 0*170
          0*69 12 0*186
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
      - name: Secrets
        solid: false
        front: true
        fades: true
        tiles: |
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*196 2*6 0*54
          0*196 2*6 0*54
          0*194 2*8 0*54
          0*194 2*8 0*54
          0*194 2*8 0*54
          0*196 2*6 0*54
          0*256
          0*256
          0*256
          0*73 1*7 0*176
          0*73 1*7 0*176
          0*71 1*9 0*176
          0*71 1*9 0*176
          0*71 1*9 0*176
          0*73 1*7 0*176
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
          0*256
    objects:
      - {id: pv9bzk, prefab: spawn, x: 164, y: 724}
      - {id: nm763s, prefab: spawn, x: 132, y: 724}
      - {id: m9nj7x, prefab: spawn, x: 100, y: 724}
      - {id: d7xhpf, prefab: spawn, x: 68, y: 724}
      - {id: x5zqkp, prefab: sign, x: 256, y: 736, properties: {text: "Baron Blastwick has stolen the village's fireworks. Follow his fuse!"}}
      - {id: nmqf3j, prefab: sign, x: 480, y: 736, properties: {text: "Jump! Hold the button to jump higher."}}
      - {id: z7tzjj, prefab: coin, x: 644, y: 644}
      - {id: xhzjkt, prefab: coin, x: 708, y: 644}
      - {id: bnszjs, prefab: coin, x: 836, y: 548}
      - {id: rnzw8v, prefab: coin, x: 900, y: 548}
      - {id: k7xthh, prefab: coin, x: 964, y: 548}
      - {id: dcnmjm, prefab: sign, x: 1152, y: 672, properties: {text: Shoot whatever stands in your way.}}
      - {id: kfxzkf, prefab: lizard-goon, x: 1440, y: 662, properties: {patrol: 64}}
      - {id: m69r6b, prefab: coin, x: 1572, y: 612}
      - {id: h67hc4, prefab: coin, x: 1604, y: 596}
      - {id: t2w6fs, prefab: coin, x: 1636, y: 612}
      - {id: s8sv78, prefab: coin, x: 1892, y: 612}
      - {id: xk3kmz, prefab: coin, x: 1924, y: 596}
      - {id: qfsxd7, prefab: coin, x: 1956, y: 612}
      - {id: c99tmr, prefab: sign, x: 2080, y: 672, properties: {text: Up and Down climb ladders.}}
      - {id: zkh3x6, prefab: coin, x: 2212, y: 484}
      - {id: rfsdx7, prefab: coin, x: 2212, y: 548}
      - {id: jpvsc3, prefab: coin, x: 2212, y: 612}
      - {id: rxs29t, prefab: coin, x: 2244, y: 676}
      - {id: nd3jr5, prefab: coin, x: 2372, y: 676}
      - {id: v94qtt, prefab: coin, x: 2404, y: 676}
      - {id: h78zxc, prefab: coin, x: 2436, y: 676}
      - {id: msn7xd, prefab: coin, x: 2468, y: 676}
      - {id: h4dtpr, prefab: coin, x: 2500, y: 676}
      - {id: mc8d2w, prefab: coin, x: 2404, y: 612}
      - {id: jt2xs2, prefab: coin, x: 2436, y: 612}
      - {id: c75nxs, prefab: coin, x: 2468, y: 612}
      - {id: mddwp5, prefab: checkpoint, x: 2340, y: 384, properties: {order: 1}}
      - {id: xtcnwz, prefab: sign, x: 2624, y: 416, properties: {text: Jump at a ladder and hold Up to catch it.}}
      - {id: kttggj, prefab: coin, x: 2852, y: 324}
      - {id: h8759z, prefab: coin, x: 2980, y: 324}
      - {id: sgdntj, prefab: coin, x: 3108, y: 324}
      - {id: x2wkf8, prefab: coin, x: 2916, y: 324}
      - {id: mdz5bs, prefab: coin, x: 3044, y: 324}
      - {id: k34z8p, prefab: hopper, x: 3042, y: 644}
      - {id: jsxvsx, prefab: meat, x: 3204, y: 644}
      - {id: fdpscs, prefab: hopper, x: 3522, y: 420, properties: {patrol: 64}}
      - {id: qhp4sw, prefab: checkpoint, x: 3908, y: 576, properties: {order: 2}}
      - {id: trntqm, prefab: coin, x: 3684, y: 420}
      - {id: vnswsx, prefab: coin, x: 3748, y: 484}
      - {id: gfd4vb, prefab: coin, x: 3812, y: 548}
      - {id: hc8vhh, prefab: lock, x: 6208, y: 544, properties: {colour: red}}
      - {id: ncwxnz, prefab: sign, x: 6112, y: 608, properties: {text: A lock needs the key of its colour.}}
      - {id: zbqmfs, prefab: door, x: 6016, y: 584, properties: {target: tfgrws}}
      - {id: tfgrws, prefab: door, x: 6016, y: 360}
      - {id: fh29sv, prefab: sign, x: 5920, y: 608, properties: {text: Press Up to go through a door.}}
      - {id: t2jx6t, prefab: key, x: 5444, y: 388, properties: {colour: red}}
      - {id: tq2353, prefab: coin, x: 5588, y: 340}
      - {id: zmdg44, prefab: coin, x: 5812, y: 340}
      - {id: ppm9dt, prefab: coin, x: 5668, y: 388}
      - {id: pvmgvw, prefab: coin, x: 5732, y: 388}
      - {id: k7dbc2, prefab: mad-hatter, x: 5634, y: 596, properties: {patrol: 80}}
      - {id: vxprt7, prefab: coin, x: 5348, y: 452}
      - {id: w94q4f, prefab: coin, x: 5348, y: 516}
      - {id: dbhdfc, prefab: coin, x: 5348, y: 580}
      - {id: msp2k3, prefab: coin, x: 6180, y: 388}
      - {id: mn4mpk, prefab: coin, x: 6276, y: 388}
      - {id: qfhc8d, prefab: coin, x: 6308, y: 388}
      - {id: tb7zx8, prefab: coin, x: 6340, y: 388}
      - {id: dzjwdw, prefab: coin, x: 6372, y: 388}
      - {id: mbrsss, prefab: coin, x: 6404, y: 388}
      - {id: pqbgt8, prefab: coin, x: 6340, y: 324}
      - {id: wj9dtr, prefab: coin, x: 6372, y: 324}
      - {id: j6jsw2, prefab: ammo1, x: 6244, y: 388}
      - {id: qdf2hw, prefab: coin, x: 6276, y: 612}
      - {id: csbdjf, prefab: coin, x: 6340, y: 612}
      - {id: gpj6km, prefab: coin, x: 6404, y: 612}
      - {id: bzjn57, prefab: coin, x: 6468, y: 612}
      - {id: sqk5vr, prefab: checkpoint, x: 6564, y: 576, properties: {order: 4}}
      - {id: pjvjcs, prefab: spring, x: 6688, y: 624}
      - {id: b3tv9g, prefab: coin, x: 6692, y: 388}
      - {id: j9sxn6, prefab: coin, x: 6692, y: 452}
      - {id: ct7bqb, prefab: coin, x: 6692, y: 516}
      - {id: hr64r7, prefab: coin, x: 7172, y: 260}
      - {id: zskbbp, prefab: coin, x: 7172, y: 324}
      - {id: cm7ss8, prefab: coin, x: 7428, y: 260}
      - {id: tm9bgj, prefab: coin, x: 7428, y: 324}
      - {id: pfn8sh, prefab: coin, x: 7300, y: 356}
      - {id: gwqxn3, prefab: spring, x: 7296, y: 592}
      - {id: nps5bh, prefab: coin, x: 7620, y: 388}
      - {id: jsmkw4, prefab: coin, x: 7684, y: 388}
      - {id: kxm88r, prefab: coin, x: 7748, y: 388}
      - {id: cxn7vv, prefab: goal, x: 8000, y: 288}
      - {id: m5np93, prefab: lizard-goon, x: 4320, y: 438, properties: {patrol: 48}}
      - {id: fthbwv, prefab: coin, x: 4228, y: 612}
      - {id: pq2zn3, prefab: coin, x: 4324, y: 612}
      - {id: k4vsn6, prefab: coin, x: 4420, y: 612}
      - {id: w6z4kh, prefab: coin, x: 4516, y: 612}
      - {id: b5g8wm, prefab: coin, x: 4356, y: 452}
      - {id: m8v5zk, prefab: coin, x: 4452, y: 452}
      - {id: b4cqcg, prefab: coin, x: 4548, y: 452}
      - {id: nx3zgj, prefab: coin, x: 4292, y: 292}
      - {id: ftqpbc, prefab: coin, x: 4388, y: 292}
      - {id: knc8zs, prefab: coin, x: 4484, y: 292}
      - {id: fmwp38, prefab: coin, x: 4580, y: 292}
      - {id: w9bq46, prefab: coin, x: 4676, y: 292}
      - {id: wfnkj2, prefab: hopper, x: 4546, y: 292, properties: {patrol: 64}}
      - {id: zknn88, prefab: coin, x: 4804, y: 388}
      - {id: tm7wdc, prefab: coin, x: 4964, y: 484}
      - {id: s7tzdg, prefab: checkpoint, x: 5252, y: 576, properties: {order: 3}}
      - {id: p5f5k9, prefab: meat, x: 5092, y: 612}
  - name: Dripstone Grotto
    width: 204
    height: 40
    backdrop: caves
    music: caves
    settings:
      darkness: 25
    properties:
      subtitle: "The fuse is waterproof, and so are you"
    layers:
      - name: Scenery
        solid: false
        tiles: |
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*119 8*6 0*79
          0*119 8*6 0*32 8*6 0*41
          0*119 8*6 0*32 8*6 0*41
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*29 8*6 0*169
          0*29 8*6 0*169
          0*29 8*6 0*169
          0*204
          0*204
          0*204
          0*204
          0*204
          0*110 8*7 0*87
          0*110 8*7 0*87
          0*110 8*7 0*87
          0*204
          0*204
          0*204
          0*204
      - name: Decoration
        solid: false
        tiles: |
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*158 9 0*45
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*13 10 0*49 9 0*29 10 0*30 10 0*9 10 0*8 10 0*60
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
      - name: Ground
        tiles: |
          1*204
          1*126 0*10 1*9 0 1 0*3 1 0*4 1 0*2 1*7 0*3 1 0*6 1 0*2 1*2 0*3 1*2 0*8 1*7 0 1 0 1
          1*126 0*11 1 0*4 1 0*16 1 0*34 1 0*8 1
          1*126 0*77 1
          1*126 0*77 1
          1*126 0*77 1
          1*126 0*77 1
          1*126 0*77 1
          1*126 0*31 1*9 0*37 1
          1*10 0*3 1*15 0 1 0*3 1 0*5 1*6 0*4 1*3 0 1 0 1*11 0 1 0*3 1*7 0*2 1*21 0*4 1 0*3 1*2 0*3 1*3 0 1*7 0*32 1*9 0*24 1*14
          1*10 0*3 1*4 0*4 1 0*3 1*3 0*12 1*4 0*5 1*3 0*3 1*9 0*10 1*2 0*4 1*13 0 1 0*3 1 0*10 1*2 0*8 1*6 0*32 1*9 0*24 1*14
          1*2 0*4 1 0*7 1 0*25 1*4 0*11 1*4 0*22 1 0*4 1 0*32 1*6 0*32 1*9 0*24 1*14
          1 0*39 1*4 0*11 1*3 0*61 1*6 0*32 1*9 0*24 1*14
          1 0*39 1*4 0*11 1*3 0*61 1*6 0*32 1*9 0*24 1*14
          1 0*39 1*4 0*11 1*3 0*61 1*6 0*32 1*9 0*24 1*14
          1 0*39 1*4 0*11 1*3 0*99 1*9 0 6*23 1*14
          1 0*39 1*4 0*11 1*3 0*105 1*41
          1 0*39 1*4 0*11 1*3 0*105 1*41
          1*15 0*12 1*8 0*5 1*4 0*11 1*3 0*5 1*10 0*7 1*6 0*6 1*7 0*14 1*91
          1*15 0*12 1*8 0*5 1*4 0*11 1*3 0*5 1*10 0*7 1*6 0*6 1*7 0*14 1*91
          1*15 0*12 1*8 0*5 1*4 0*11 1*3 0*5 1*10 0*7 1*6 0*6 1*7 0*14 1*91
          1*15 0*12 1*8 0*5 1*4 0*11 1*3 0*5 1*10 0*7 1*6 0*6 1*7 0*14 1*91
          1*15 0*12 1*8 0*5 1*4 0*4 1*3 0*4 1*3 0*5 1*10 0*7 1*6 0*6 1*7 0*14 1*91
          1*35 0*13 1*3 0*4 1*3 0*5 1*11 0*4 1*27 0*5 1*94
          1*35 0*13 1*3 0*12 1*11 0*4 1*27 0*5 1*94
          1*29 0*19 1*3 0*12 1*11 0*4 1*27 0*5 1*94
          1*29 0*19 1*3 0*12 1*11 0*4 1*27 0*5 1*94
          1*29 0*19 1*3 0*12 1*11 0*4 1*27 0*5 1*94
          1*74 0*4 1*27 0*5 1*94
          1*74 0*9 1*3 0*12 1*3 0*9 1*94
          1*74 0*9 1*3 0*12 1*3 0*9 1*94
          1*74 0*9 6v*3 0*12 6v*3 0*9 1*94
          1*74 0*16 6*3 0*17 1*94
          1*74 0*16 1*3 0*24 1*87
          1*74 0*16 1*3 0*24 1*87
          1*74 0*8 6*5 0*3 1*3 0*4 6*5 0*15 1*87
          1*204
          1*204
          1*204
          1*204
      - name: Stones
        solid: false
        opacity: 0.4
        tiles: |
          0*204
          0*38 101 0*3 101 0*13 101 0*24 101 0*32 101*3 0*87
          0*27 101*2 0*85 101*3 0*87
          0*109 101*2 0*93
          0*12 101*3 0*3 101*2 0*3 101 0*24 101*3 0*27 101 0*25 101*2 0*98
          0*12 101*3 0*26 101*2 0*5 101*3 0*153
          0*41 101*2 0*45 101 0*5 101*2 0*26 101 0*81
          0*68 101*3 0*4 101*3 0*10 101 0*115
          0*204
          0*120 101 0*83
          0*120 101 0*83
          0*194 101*3 0*7
          0*194 101*3 0*7
          0*204
          0*204
          0*204
          0*204
          0*168 101*3 0*5 101*3 0*7 101*3 0*11 101 0*3
          0*168 101*3 0*33
          0*11 101*3 0*104 101 0*85
          0*11 101*3 0*133 101*3 0*36 101*2 0*16
          0*32 101 0*35 101*3 0*76 101*3 0*6 101*3 0*27 101*2 0*3 101*2 0*11
          0*32 101 0*35 101*3 0*49 101*2 0*6 101*3 0*60 101*2 0*11
          0*141 101 0*56 101 0*5
          0*22 101 0*56 101*2 0*30 101*3 0*27 101 0*4 101 0*3 101 0*15 101 0*6 101*3 0*28
          0*22 101 0*47 101*3 0*60 101*2 0*15 101 0*39 101*2 0*12
          0*5 101*3 0*117 101 0*64 101*2 0*12
          0*5 101*3 0*73 101 0*15 101*2 0*74 101*3 0*28
          0*17 101*2 0*3 101 0*112 101*3 0*22 101*2 0*5 101*3 0*34
          0*22 101 0*144 101*3 0*9 101*3 0*22
          0*45 101*3 0*79 101 0*76
          0*30 101*2 0*104 101*3 0*7 101 0*3 101*3 0*46 101 0*4
          0*58 101*2 0*4 101 0*54 101*3 0*24 101 0*37 101*2 0*13 101 0*4
          0*7 101 0*4 101*2 0*39 101 0*10 101 0*54 101*3 0*39 101*2 0*15 101*3 0*3 101*2 0*5 101*3 0*10
          0*12 101*2 0*139 101*2 0*11 101 0*37
          0*23 101*2 0*20 101*3 0*20 101*3 0*55 101 0*18 101 0*26 101*3 0*29
          0*34 101 0*33 101*3 0*74 101 0*26 101*3 0*29
          0*9 101 0*71 101*2 0*57 101*2 0*8 101 0*10 101*2 0*21 101*3 0*3 101*2 0*9 101*2 0
          0*9 101 0*174 101*3 0*17
          0*204
      - name: Ladders
        properties:
          medium: ladder
        tiles: |
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*166 12 0*37
          0*166 12 0*37
          0*166 12 0*37
          0*166 12 0*37
          0*166 12 0*37
          0*166 12 0*37
          0*166 12 0*37
          0*166 12 0*37
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
      - name: Water
        front: true
        opacity: 0.75
        properties:
          medium: water
        tiles: |
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*149 13*4 0*16 13*4 0*10 13*4 0*17
          0*149 13*4 0*16 13*4 0*3 13*4 0*3 13*4 0*17
          0*142 13*4 0*3 13*4 0*16 13*4 0*3 13*4 0*3 13*4 0*17
          0*142 13*4 0*30 13*4 0*24
          0*142 13*4 0*58
          0*135 13*4 0*65
          0*135 13*4 0*65
          0*135 13*4 0*65
          0*204
          0*204
          0*204
          0*15 13*12 0*8 13*5 0*4 13*11 0*3 13*5 0*10 13*7 0*6 13*6 0*7 13*14 0*91
          0*15 13*12 0*8 13*5 0*4 13*11 0*3 13*5 0*10 13*7 0*6 13*6 0*7 13*14 0*91
          0*15 13*12 0*8 13*5 0*4 13*11 0*3 13*5 0*10 13*7 0*6 13*6 0*7 13*14 0*91
          0*15 13*12 0*8 13*5 0*4 13*4 0*3 13*4 0*3 13*5 0*10 13*7 0*6 13*6 0*7 13*14 0*91
          0*35 13*13 0*3 13*4 0*3 13*5 0*11 13*4 0*27 13*5 0*94
          0*35 13*13 0*3 13*12 0*11 13*4 0*27 13*5 0*94
          0*29 13*19 0*3 13*12 0*11 13*4 0*27 13*5 0*94
          0*29 13*19 0*3 13*12 0*11 13*4 0*27 13*5 0*94
          0*29 13*19 0*3 13*12 0*11 13*4 0*27 13*5 0*94
          0*74 13*4 0*27 13*5 0*94
          0*74 13*9 0*3 13*12 0*3 13*9 0*94
          0*74 13*9 0*3 13*12 0*3 13*9 0*94
          0*74 13*36 0*94
          0*74 13*36 0*94
          0*74 13*16 0*3 13*24 0*87
          0*74 13*16 0*3 13*24 0*87
          0*74 13*16 0*3 13*24 0*87
          0*204
          0*204
          0*204
          0*204
      - name: Secrets
        solid: false
        front: true
        fades: true
        tiles: |
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*157 1*7 0*40
          0*157 1*7 0*40
          0*157 1*7 0*40
          0*159 1*5 0*40
          0*204
          0*204
          0*204
          0*204
          0*204
          0*28 1*7 0*169
          0*28 1*7 0*169
          0*28 1*7 0*169
          0*28 1*7 0*169
          0*28 1*5 0*171
          0*204
          0*204
          0*204
          0*110 1*8 0*86
          0*110 1*8 0*86
          0*110 1*8 0*86
          0*110 1*8 0*86
          0*112 1*6 0*86
          0*204
          0*204
          0*204
    objects:
      - {id: s638jk, prefab: spawn, x: 164, y: 532}
      - {id: p4h7zq, prefab: spawn, x: 132, y: 532}
      - {id: n8f8g5, prefab: spawn, x: 100, y: 532}
      - {id: pspsgq, prefab: spawn, x: 68, y: 532}
      - {id: tqjjcx, prefab: sign, x: 352, y: 544, properties: {text: "Jump swims up, and leaps out at the top. You cannot drown."}}
      - {id: qh277j, prefab: coin, x: 548, y: 644}
      - {id: vscn4z, prefab: coin, x: 612, y: 644}
      - {id: mxvmcv, prefab: coin, x: 676, y: 644}
      - {id: f432d6, prefab: coin, x: 740, y: 644}
      - {id: kssmp3, prefab: coin, x: 804, y: 644}
      - {id: s7fkcc, prefab: sign, x: 1024, y: 544, properties: {text: Down dives.}}
      - {id: rgnhww, prefab: coin, x: 1124, y: 836}
      - {id: k3drsp, prefab: coin, x: 932, y: 836}
      - {id: hfp4dd, prefab: coin, x: 964, y: 836}
      - {id: r7tvzr, prefab: coin, x: 996, y: 836}
      - {id: dzcgk8, prefab: coin, x: 1028, y: 836}
      - {id: hv63hp, prefab: coin, x: 1060, y: 836}
      - {id: gbnk98, prefab: ammo3, x: 964, y: 868}
      - {id: kkn8fc, prefab: coin, x: 1188, y: 676}
      - {id: krqqbf, prefab: coin, x: 1220, y: 772}
      - {id: kp4jfs, prefab: coin, x: 1316, y: 804}
      - {id: fcgv56, prefab: coin, x: 1412, y: 772}
      - {id: cz8tqq, prefab: coin, x: 1476, y: 676}
      - {id: k5vm54, prefab: coin, x: 1572, y: 644}
      - {id: s7h8vf, prefab: coin, x: 1668, y: 708}
      - {id: x76trq, prefab: coin, x: 1700, y: 804}
      - {id: vh243s, prefab: coin, x: 1796, y: 836}
      - {id: fhwz8f, prefab: coin, x: 1892, y: 772}
      - {id: vjp2kn, prefab: coin, x: 1924, y: 676}
      - {id: bfkxks, prefab: checkpoint, x: 2084, y: 512, properties: {order: 1}}
      - {id: bvkxqm, prefab: sign, x: 2208, y: 544, properties: {text: Flyers swoop. Hold Up to shoot upwards.}}
      - {id: ftn7kc, prefab: flyer, x: 2626, y: 424}
      - {id: f4zs2w, prefab: flyer, x: 3202, y: 424}
      - {id: m59q63, prefab: coin, x: 2780, y: 484}
      - {id: stgbmz, prefab: coin, x: 2836, y: 468}
      - {id: tbh5fk, prefab: coin, x: 2892, y: 484}
      - {id: p7g32c, prefab: coin, x: 3012, y: 548}
      - {id: vbzj5d, prefab: coin, x: 3076, y: 548}
      - {id: ccd87j, prefab: lock, x: 3808, y: 480, properties: {colour: blue}}
      - {id: pk5dm7, prefab: sign, x: 3712, y: 544, properties: {text: The blue key has sunk. Follow the coins down.}}
      - {id: k5b6bn, prefab: checkpoint, x: 3652, y: 512, properties: {order: 2}}
      - {id: kkmg58, prefab: coin, x: 3492, y: 1092}
      - {id: tdvgz8, prefab: coin, x: 3588, y: 1092}
      - {id: qn7vgj, prefab: coin, x: 3620, y: 1092}
      - {id: sh63ws, prefab: coin, x: 3652, y: 1092}
      - {id: j3fndd, prefab: coin, x: 3684, y: 1092}
      - {id: sm52cq, prefab: coin, x: 3716, y: 1092}
      - {id: ktrr3r, prefab: coin, x: 3620, y: 1060}
      - {id: xp9wpj, prefab: coin, x: 3652, y: 1060}
      - {id: c43h42, prefab: coin, x: 3684, y: 1060}
      - {id: q3rft4, prefab: meat, x: 3684, y: 1124}
      - {id: dqw4wq, prefab: coin, x: 3428, y: 676}
      - {id: gwg7r7, prefab: coin, x: 3428, y: 772}
      - {id: zs777f, prefab: coin, x: 3428, y: 868}
      - {id: fjdxr9, prefab: coin, x: 3428, y: 964}
      - {id: rgkp89, prefab: key, x: 2500, y: 1092, properties: {colour: blue}}
      - {id: c4rhzt, prefab: light, x: 2500, y: 1092, properties: {colour: "#7fb8ff"}}
      - {id: mqfhgc, prefab: coin, x: 2404, y: 708}
      - {id: jpmt7v, prefab: coin, x: 2404, y: 804}
      - {id: b7574s, prefab: coin, x: 2404, y: 900}
      - {id: j4c7wg, prefab: coin, x: 2404, y: 996}
      - {id: rgtjsv, prefab: coin, x: 3300, y: 1060}
      - {id: nh5gtx, prefab: coin, x: 3172, y: 1060}
      - {id: pnnqdd, prefab: coin, x: 3044, y: 1028}
      - {id: tbvjsg, prefab: coin, x: 2916, y: 964}
      - {id: gz2knq, prefab: coin, x: 2820, y: 1028}
      - {id: xnndc8, prefab: coin, x: 2692, y: 1060}
      - {id: hftswc, prefab: checkpoint, x: 4068, y: 512, properties: {order: 3}}
      - {id: nmw777, prefab: sign, x: 4192, y: 544, properties: {text: Some water floats. Leap from pool to pool.}}
      - {id: sp24gz, prefab: coin, x: 4372, y: 452}
      - {id: c9gnfw, prefab: coin, x: 4372, y: 356}
      - {id: w52t8q, prefab: light, x: 4372, y: 452, properties: {colour: "#7fe0ff"}}
      - {id: jgjkdh, prefab: coin, x: 4596, y: 356}
      - {id: xjbcfq, prefab: coin, x: 4596, y: 260}
      - {id: rvhzc7, prefab: light, x: 4596, y: 356, properties: {colour: "#7fe0ff"}}
      - {id: gnj9jb, prefab: coin, x: 4820, y: 292}
      - {id: w6kckr, prefab: coin, x: 4820, y: 196}
      - {id: rrnckv, prefab: light, x: 4820, y: 292, properties: {colour: "#7fe0ff"}}
      - {id: cczx3t, prefab: hopper, x: 4738, y: 548}
      - {id: qnqzcj, prefab: checkpoint, x: 5124, y: 192, properties: {order: 4}}
      - {id: qqjc7r, prefab: coin, x: 4996, y: 548}
      - {id: j4w2b3, prefab: coin, x: 5060, y: 548}
      - {id: rcmfzr, prefab: coin, x: 5092, y: 548}
      - {id: kp3p4d, prefab: coin, x: 5124, y: 548}
      - {id: grnqz4, prefab: coin, x: 5156, y: 548}
      - {id: xb362b, prefab: coin, x: 5188, y: 548}
      - {id: vx5v9p, prefab: coin, x: 5460, y: 292}
      - {id: qm5vcc, prefab: coin, x: 5460, y: 196}
      - {id: jp3rst, prefab: light, x: 5460, y: 292, properties: {colour: "#7fe0ff"}}
      - {id: mw48tq, prefab: coin, x: 5684, y: 324}
      - {id: h3f9fm, prefab: coin, x: 5684, y: 228}
      - {id: vp7hw9, prefab: light, x: 5684, y: 324, properties: {colour: "#7fe0ff"}}
      - {id: cn65dg, prefab: coin, x: 5908, y: 292}
      - {id: kkv6z2, prefab: coin, x: 5908, y: 196}
      - {id: jtrvr4, prefab: light, x: 5908, y: 292, properties: {colour: "#7fe0ff"}}
      - {id: fk4fr7, prefab: flyer, x: 5986, y: 136, properties: {patrol: 48}}
      - {id: hspfhv, prefab: coin, x: 6148, y: 260}
      - {id: wqr2rd, prefab: coin, x: 6212, y: 260}
      - {id: mpfcwn, prefab: coin, x: 6276, y: 260}
      - {id: pwx8c5, prefab: goal, x: 6368, y: 224}
      - {id: d75sgb, prefab: torch, x: 264, y: 544}
      - {id: qmr2cf, prefab: torch, x: 904, y: 544}
      - {id: xmfn7k, prefab: torch, x: 2152, y: 544}
      - {id: zssp85, prefab: torch, x: 2600, y: 544}
      - {id: xmks59, prefab: torch, x: 3112, y: 544}
      - {id: g8849g, prefab: torch, x: 3752, y: 544}
      - {id: kv5hcc, prefab: torch, x: 4136, y: 544}
      - {id: gmhwdk, prefab: torch, x: 5224, y: 224}
      - {id: scnvdq, prefab: torch, x: 6312, y: 256}
  - name: Powder Cellars
    width: 204
    height: 28
    backdrop: caves
    music: stalking
    settings:
      darkness: 40
    properties:
      subtitle: Put your back into it
    layers:
      - name: Scenery
        solid: false
        tiles: |
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*67 8*36 0*44 8*28 0*29
          0*27 8*11 0*2 8*21 0*2 8*8 0 8*12 0 8*10 0 8*7 0*44 8*6 0 8*8 0 8*12 0*29
          0 8*34 0 8*2 0*2 8*7 0 8*13 0*2 8*7 0*3 8*10 0*3 8*8 0*3 8*13 0*30 8*12 0*3 8*6 0*3 8*11 0*29
          0 8*8 0 8*8 0 8*15 0*3 8 0*2 8*6 0*3 8*12 0*2 8*7 0*3 8*10 0*3 8*8 0*3 8*13 0*30 8*12 0*3 8*6 0*3 8*11 0*29
          0 8*7 0*3 8*6 0*3 8*14 0*3 8*9 0*3 8*21 0*3 8*10 0*3 8*8 0*3 8*6 0*44 8*5 0*3 8*6 0*3 8*39 0
          0 8*7 0*3 8*6 0*3 8*14 0*3 8*9 0*3 8*54 0*44 8*31 0 8*5 0 8*18 0
          0 8*7 0*3 8*6 0*3 8*36 0 8*46 0*4 8*46 0*3 8*4 0*3 8*14 0*3 8*3 0*3 8*17 0
          0 8*26 0*40 8*13 0*12 8*11 0*4 8*8 0 8*8 0 8*28 0*3 8*4 0*3 8*14 0*3 8*3 0*3 8*17 0
          0 8*26 0*40 8*36 0*4 8*7 0*3 8*6 0*3 8*24 0*17 8*10 0*3 8*3 0*3 8*17 0
          0 8*26 0*40 8*36 0*4 8*7 0*3 8*6 0*3 8*24 0*17 8*36 0
          0 8*26 0*40 8*47 0*3 8*6 0*3 8*43 0 8*33 0
          0 8*26 0*40 8*63 0*42 8*17 0*15
          0*67 8*31 0 8*31 0*42 8*17 0*15
          0*73 8*2 0*97 8*17 0*15
          0*73 8*2 0*97 8*17 0*15
          0*204
          0*204
          0*204
          0*204
          0*204
      - name: Pillars
        solid: false
        opacity: 0.22
        tiles: |
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*76 2 0*11 2 0*10 2 0*57 2 0*8 2 0*3 2 0*33
          0*31 2 0*11 2 0*8 2 0*5 2 0*6 2 0*10 2 0*11 2 0*10 2 0*57 2 0*8 2 0*3 2 0*33
          0*5 2 0*8 2 0*7 2 0*8 2 0*11 2 0*8 2 0*5 2 0*6 2 0*10 2 0*11 2 0*10 2 0*57 2 0*8 2 0*3 2 0*33
          0*5 2 0*8 2 0*7 2 0*8 2 0*11 2 0*8 2 0*5 2 0*6 2 0*10 2 0*11 2 0*10 2 0*57 2 0*8 2 0*3 2 0*33
          0*5 2 0*8 2 0*7 2 0*8 2 0*11 2 0*8 2 0*5 2 0*6 2 0*10 2 0*11 2 0*10 2 0*57 2 0*8 2 0*3 2 0*19 2 0*4 2 0*5 2 0*2
          0*5 2 0*8 2 0*7 2 0*8 2 0*11 2 0*8 2 0*5 2 0*6 2 0*10 2 0*11 2 0*10 2 0*57 2 0*8 2 0*3 2 0*19 2 0*4 2 0*5 2 0*2
          0*5 2 0*8 2 0*7 2 0*8 2 0*11 2 0*8 2 0*5 2 0*6 2 0*10 2 0*11 2 0*10 2 0*11 2 0*8 2 0*7 2 0*9 2 0*6 2 0*11 2 0*8 2 0*3 2 0*19 2 0*4 2 0*5 2 0*2
          0*5 2 0*8 2 0*7 2 0*53 2 0*22 2 0*11 2 0*8 2 0*7 2 0*9 2 0*6 2 0*11 2 0*8 2 0*3 2 0*19 2 0*4 2 0*5 2 0*2
          0*5 2 0*8 2 0*7 2 0*53 2 0*11 2 0*10 2 0*11 2 0*8 2 0*7 2 0*9 2 0*6 2 0*24 2 0*19 2 0*4 2 0*5 2 0*2
          0*5 2 0*8 2 0*7 2 0*53 2 0*11 2 0*10 2 0*11 2 0*8 2 0*7 2 0*9 2 0*6 2 0*24 2 0*19 2 0*4 2 0*5 2 0*2
          0*5 2 0*8 2 0*7 2 0*53 2 0*11 2 0*10 2 0*11 2 0*8 2 0*7 2 0*9 2 0*6 2 0*11 2 0*8 2 0*3 2 0*19 2 0*4 2 0*5 2 0*2
          0*5 2 0*8 2 0*7 2 0*53 2 0*11 2 0*10 2 0*11 2 0*8 2 0*7 2 0*75
          0*76 2 0*11 2 0*10 2 0*11 2 0*8 2 0*7 2 0*75
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
      - name: Decoration
        solid: false
        tiles: |
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*28 111 0*29 111 0*145
          0*204
          0*204
          0*204
          0*135 111 0*57 111 0*7 111 0*2
          0 111 0*202
          0*69 111 0*30 111 0*103
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
      - name: Ground
        tiles: |
          2*204
          2*204
          2*204
          2*204
          2*204
          2*204
          2*204
          2*204
          2*67 0*36 2*44 0*28 2*29
          2*27 0*11 2*2 0*21 2*2 0*40 2*44 0*28 2*29
          2 0*37 2*2 0*21 2*2 0*47 2*30 0*35 2*29
          2 0*37 2*2 0*21 2*2 0*47 2*30 0*35 2*29
          2 0*96 3*6 2*44 3*5 0*51 2
          2 0*102 2*44 0*56 2
          2 0*55 101 0*46 2*4 0*46 101*3 0*4 101*3 0*40 2
          2 0*26 2*17 17*2 2*21 0*13 101*12 0 3*2 0*8 2*4 0*46 101*3 6*4 101*3 0*40 2
          2 0*26 2*40 0*36 2*4 0*43 101*17 0*36 2
          2 0*26 2*40 0*36 2*4 0*43 101*17 0*36 2
          2 0*26 2*40 0*102 101 0*33 2
          2 0*26 2*40 0*63 2*11 17*2 2*5 17*20 2*4 0*17 2*15
          2*10 17*3 2*54 0*31 101 0*31 2*42 0*17 2*15
          2*73 0*2 2*39 17*2 2*56 0*17 2*15
          2*73 0*2 2*97 0*17 2*15
          2*204
          2*204
          2*204
          2*204
          2*204
      - name: Stones
        solid: false
        opacity: 0.4
        tiles: |
          0*204
          0*4 101*3 0*47 101*2 0*9 101*3 0*41 101*2 0*77 101 0*15
          0*48 101*3 0*44 101*2 0*7 101*2 0*98
          0*41 101*2 0*5 101*3 0*24 101*3 0*10 101 0*6 101*2 0*29 101 0*3 101 0*20 101*2 0*44 101*2 0*5
          0*88 101 0*41 101 0*73
          0*4 101 0*20 101*3 0*6 101 0*31 101*3 0*32 101*2 0*34 101 0*24 101*3 0*19 101*2 0*6 101 0*11
          0*25 101*3 0*6 101 0*43 101 0*30 101*2 0*26 101 0*24 101*3 0*19 101*2 0*11 101*3 0*4
          0*48 101*3 0*11 101 0*46 101*2 0*11 101*3 0*16 101*2 0*54 101*3 0*4
          0*11 101*3 0*6 101*2 0*92 101*3 0*87
          0*204
          0*122 101 0*81
          0*112 101*2 0*90
          0*129 101*3 0*72
          0*204
          0*204
          0*204
          0*40 101 0*163
          0*64 101*2 0*138
          0*34 101 0*29 101*2 0*138
          0*204
          0*56 101*3 0*145
          0*56 101*3 0*99 101*3 0*43
          0*41 101 0*34 101*2 0*6 101 0*41 101*3 0*11 101*3 0*61
          0*15 101*2 0*47 101*3 0*9 101*2 0*30 101 0*17 101*3 0*11 101*3 0*24 101*3 0*34
          0*3 101*2 0*30 101*3 0*7 101 0*10 101*2 0*50 101 0*46 101 0*11 101*3 0*34
          0*35 101*3 0*7 101 0*68 101 0*35 101*2 0*3 101 0*3 101*3 0*31 101 0*10
          0*20 101*2 0*92 101 0*14 101*3 0*72
          0*204
      - name: Ladders
        properties:
          medium: ladder
        tiles: |
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*67 12 0*24 12 0*111
          0*67 12 0*24 12 0*111
          0*67 12 0*24 12 0*111
          0*67 12 0*24 12 0*111
          0*67 12 0*24 12 0*111
          0*67 12 0*24 12 0*111
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
      - name: Lava
        properties:
          medium: lava
        tiles: |
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*73 14*2 0*97 14*17 0*15
          0*73 14*2 0*97 14*17 0*15
          0*204
          0*204
          0*204
          0*204
          0*204
      - name: Secrets
        solid: false
        front: true
        fades: true
        tiles: |
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*103 2*8 0*28 2*8 0*57
          0*103 2*8 0*28 2*8 0*57
          0*103 2*8 0*28 2*8 0*57
          0*105 2*6 0*28 2*6 0*59
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
          0*204
    objects:
      - {id: cs8tb3, prefab: spawn, x: 164, y: 596}
      - {id: zckt68, prefab: spawn, x: 132, y: 596}
      - {id: m4v54v, prefab: spawn, x: 100, y: 596}
      - {id: tvtwqz, prefab: spawn, x: 68, y: 596}
      - {id: z8ssps, prefab: sign, x: 256, y: 608, properties: {text: Walk against a crate to push it. Then climb on top.}}
      - {id: khs4jh, prefab: crate, x: 513, y: 576, width: 62, height: 64}
      - {id: p9jq5f, prefab: coin, x: 612, y: 612}
      - {id: qn97td, prefab: coin, x: 676, y: 612}
      - {id: smc6g8, prefab: coin, x: 740, y: 612}
      - {id: gs377t, prefab: coin, x: 836, y: 420}
      - {id: bnm7fx, prefab: coin, x: 836, y: 484}
      - {id: m3fqt5, prefab: sign, x: 960, y: 448, properties: {text: "A plate opens its gate, but not for long."}}
      - {id: vqb7rn, prefab: plate, x: 1056, y: 472, properties: {gate: q8wkq6, hold-ticks: 150}}
      - {id: q8wkq6, prefab: gate, x: 1216, y: 384}
      - {id: twwqtf, prefab: coin, x: 1124, y: 452}
      - {id: ftxhcq, prefab: coin, x: 1188, y: 452}
      - {id: m6mmtk, prefab: sign, x: 1344, y: 448, properties: {text: This plate needs something that will stay on it.}}
      - {id: ff7z8h, prefab: crate, x: 1537, y: 448}
      - {id: p83tnx, prefab: plate, x: 1760, y: 472, properties: {colour: blue, gate: wzssnf}}
      - {id: wzssnf, prefab: gate, x: 1952, y: 384}
      - {id: qrvnqm, prefab: coin, x: 1604, y: 388}
      - {id: zjs7f7, prefab: coin, x: 1668, y: 388}
      - {id: zpf4rj, prefab: coin, x: 1732, y: 388}
      - {id: zfd8n6, prefab: checkpoint, x: 2052, y: 416, properties: {order: 1}}
      - {id: kqjm69, prefab: coin, x: 2148, y: 548}
      - {id: gs8rnn, prefab: coin, x: 2148, y: 612}
      - {id: nk2vnh, prefab: sign, x: 2240, y: 640, properties: {text: Lava is deadly. A crate that burns comes back.}}
      - {id: tptx6s, prefab: coin, x: 2356, y: 564}
      - {id: x8hw7n, prefab: crate, x: 2753, y: 448}
      - {id: tgcm7k, prefab: coin, x: 2596, y: 452}
      - {id: bhx82b, prefab: coin, x: 2660, y: 452}
      - {id: hm2kvm, prefab: lizard-goon, x: 2752, y: 630, properties: {patrol: 64}}
      - {id: xbkmbh, prefab: plate, x: 3104, y: 664, properties: {colour: green, gate: mmkw4c}}
      - {id: mmkw4c, prefab: gate, x: 3296, y: 576}
      - {id: ttd8t4, prefab: coin, x: 3172, y: 356}
      - {id: cz3wng, prefab: coin, x: 3268, y: 356}
      - {id: sq36fn, prefab: coin, x: 3332, y: 356}
      - {id: t5vs45, prefab: coin, x: 3364, y: 356}
      - {id: qq2ghd, prefab: coin, x: 3396, y: 356}
      - {id: fzr5qm, prefab: coin, x: 3428, y: 356}
      - {id: fxdcdr, prefab: coin, x: 3460, y: 356}
      - {id: x7s26z, prefab: ammo2, x: 3492, y: 356}
      - {id: rfgm87, prefab: checkpoint, x: 3460, y: 608, properties: {order: 2}}
      - {id: wptxd6, prefab: meat, x: 3524, y: 644}
      - {id: hjps2g, prefab: sign, x: 3584, y: 640, properties: {text: A shooter warns you before it fires. A crate makes good cover.}}
      - {id: q7wpxc, prefab: crate, x: 3777, y: 608, width: 62, height: 64}
      - {id: vgk949, prefab: shooter, x: 4226, y: 572}
      - {id: t9vzhf, prefab: coin, x: 3876, y: 644}
      - {id: vzhzvc, prefab: coin, x: 3940, y: 644}
      - {id: jm2kcq, prefab: coin, x: 4004, y: 644}
      - {id: wcvjqq, prefab: coin, x: 4068, y: 644}
      - {id: n4dmm4, prefab: checkpoint, x: 4388, y: 544, properties: {order: 3}}
      - {id: gpsvvf, prefab: sign, x: 4448, y: 576, properties: {text: "Send the crate by belt, and take the high road."}}
      - {id: w4nxjb, prefab: crate, x: 4609, y: 576}
      - {id: w5mvgf, prefab: plate, x: 5376, y: 600, properties: {colour: yellow}}
      - {id: msn2hk, prefab: coin, x: 5004, y: 368}
      - {id: krp4pq, prefab: coin, x: 5044, y: 356}
      - {id: m7ftvz, prefab: coin, x: 5084, y: 368}
      - {id: wjf22z, prefab: hopper, x: 5282, y: 484, properties: {patrol: 32}}
      - {id: tskqvg, prefab: on-off-block, x: 5504, y: 608, width: 544, height: 32, properties: {colour: yellow, solid: false}}
      - {id: s9xjvq, prefab: coin, x: 5572, y: 580}
      - {id: rw7jt6, prefab: coin, x: 5668, y: 580}
      - {id: rfh2cj, prefab: coin, x: 5764, y: 580}
      - {id: vqhnhw, prefab: coin, x: 5860, y: 580}
      - {id: zggwkw, prefab: coin, x: 5956, y: 580}
      - {id: xh2rdh, prefab: coin, x: 4708, y: 356}
      - {id: zqqmtm, prefab: coin, x: 4772, y: 356}
      - {id: r4ncjh, prefab: coin, x: 4484, y: 356}
      - {id: r26b66, prefab: coin, x: 4516, y: 356}
      - {id: tq5k4d, prefab: coin, x: 4548, y: 356}
      - {id: sdpch2, prefab: coin, x: 4580, y: 356}
      - {id: mb3v3f, prefab: coin, x: 4612, y: 356}
      - {id: bk64xm, prefab: coin, x: 4644, y: 356}
      - {id: t7mppf, prefab: goal, x: 6336, y: 544}
      - {id: j7cx4j, prefab: torch, x: 168, y: 512}
      - {id: bdmmr7, prefab: torch, x: 456, y: 512}
      - {id: j346cw, prefab: torch, x: 712, y: 512}
      - {id: j4w4tp, prefab: torch, x: 3560, y: 512}
      - {id: m2q9ps, prefab: torch, x: 3848, y: 512}
      - {id: jfmtp3, prefab: torch, x: 4104, y: 512}
      - {id: w7fmk5, prefab: torch, x: 2440, y: 544}
      - {id: jwrbq8, prefab: torch, x: 2824, y: 544}
      - {id: q7ffzk, prefab: torch, x: 3176, y: 544}
      - {id: vhg3jz, prefab: torch, x: 1000, y: 352}
      - {id: f569rv, prefab: torch, x: 1384, y: 352}
      - {id: bvspjm, prefab: torch, x: 1672, y: 352}
      - {id: z9nqqj, prefab: torch, x: 1864, y: 352}
      - {id: pj8b3c, prefab: torch, x: 2088, y: 352}
      - {id: mbprn8, prefab: torch, x: 2440, y: 352}
      - {id: g9xf98, prefab: torch, x: 2824, y: 352}
      - {id: xkshqv, prefab: torch, x: 5320, y: 352}
      - {id: brx4bg, prefab: torch, x: 5032, y: 320}
      - {id: fzgfrj, prefab: torch, x: 4424, y: 480}
      - {id: hvmgpk, prefab: torch, x: 4648, y: 480}
      - {id: fn2283, prefab: torch, x: 5448, y: 480}
      - {id: t93ngf, prefab: torch, x: 6088, y: 480}
      - {id: nbm4cr, prefab: torch, x: 6248, y: 480}
      - {id: pctr5d, prefab: torch, x: 6440, y: 480}
      - {id: mbdwht, prefab: torch, x: 5768, y: 512}
      - {id: cxcsd7, prefab: light, x: 2356, y: 644, properties: {colour: "#ff7a3d"}}
      - {id: dd39q9, prefab: light, x: 5572, y: 644, properties: {colour: "#ff7a3d"}}
      - {id: njqjwc, prefab: light, x: 5764, y: 644, properties: {colour: "#ff7a3d"}}
      - {id: q68w9b, prefab: light, x: 5956, y: 644, properties: {colour: "#ff7a3d"}}
  - name: Frostbite Pass
    width: 276
    height: 30
    backdrop: "#4f7fc4"
    music: topdown
    settings:
      bottomless: true
    properties:
      subtitle: "Easy to start, hard to stop"
    layers:
      - name: Distance
        solid: false
        opacity: 0.28
        parallax: 0.7
        tiles: |
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*88 104 105 0*186
          0*15 104 105 0*70 104 115*2 105 0*42 104 105 0*141
          0*14 104 115*2 105 0*20 104 105 0*46 104 115*4 105 0*40 104 115*2 105 0*140
          0*13 104 115*4 105 0*18 104 115*2 105 0*44 104 115*6 105 0*16 104 105 0*20 104 115*4 105 0*89 104 105 0*23 104 105 0*23
          0*12 104 115*6 105 0*16 104 115*4 105 0*42 104 115 101 115 101 115 101 115 101 105 0*14 104 115*2 105 0*18 104 115*6 105 0*46 104 105 0*39 104 115*2 105 0*21 104 115*2 105 0*22
          0*11 104 101 115 101 115 101 115 101 115 105 0*14 104 115*6 105 0*40 104 101*10 105 0*12 104 115*4 105 0*16 104 101 115 101 115 101 115 101 115 105 0*44 104 115*2 105 0*17 104 105 0*18 104 115*4 105 0*19 104 115*4 105 0*21
          0*10 104 101*10 105 0*12 104 115 101 115 101 115 101 115 101 105 0*17 104 105 0*19 104 101*12 105 0*10 104 115*6 105 0*14 104 101*10 105 0*17 104 105 0*23 104 115*4 105 0*15 104 115*2 105 0*16 104 115*6 105 0*17 104 115*6 105 0*19 104
          0*9 104 101*12 105 0*10 104 101*10 105 0*15 104 115*2 105 0*17 104 101*14 105 0*8 104 101 115 101 115 101 115 101 115 105 0*12 104 101*12 105 0*15 104 115*2 105 0*21 104 115*6 105 0*13 104 115*4 105 0*14 104 115 101 115 101 115 101 115 101 105 0*15 104 101 115 101 115 101 115 101 115 105 0*17 104 115
          0*8 104 101*14 105 0*8 104 101*12 105 0*13 104 115*4 105 0*15 104 101*16 105 0*6 104 101*10 105 0*10 104 101*14 105 0*13 104 115*4 105 0*19 104 115 101 115 101 115 101 115 101 105 0*11 104 115*6 105 0*12 104 101*10 105 0*13 104 101*10 105 0*15 104 101 115
          0*7 104 101*16 105 0*6 104 101*14 105 0*11 104 115*6 105 0*13 104 101*18 105 0*4 104 101*12 105 0*8 104 101*16 105 0*11 104 115*6 105 0*17 104 101*10 105 0*9 104 115 101 115 101 115 101 115 101 105 0*10 104 101*12 105 0*11 104 101*12 105 0*13 104 101*3
          0*6 104 101*18 105 0*4 104 101*16 105 0*9 104 101 115 101 115 101 115 101 115 105 0*11 104 101*20 105 0*2 104 101*14 105 0*6 104 101*18 105 0*9 104 101 115 101 115 101 115 101 115 105 0*15 104 101*12 105 0*7 104 101*10 105 0*8 104 101*14 105 0*9 104 101*14 105 0*11 104 101*4
          0*5 104 101*20 105 0*2 104 101*18 105 0*7 104 101*10 105 0*9 104 101*22 105 104 101*16 105 0*4 104 101*20 105 0*7 104 101*10 105 0*13 104 101*14 105 0*5 104 101*12 105 0*6 104 101*16 105 0*7 104 101*16 105 0*9 104 101*5
          0*4 104 101*22 105 104 101*20 105 0*5 104 101*12 105 0*7 104 101*42 105 0*2 104 101*22 105 0*5 104 101*12 105 0*11 104 101*16 105 0*3 104 101*14 105 0*4 104 101*18 105 0*5 104 101*18 105 0*7 104 101*6
          0*3 104 101*46 105 0*3 104 101*14 105 0*5 104 101*44 105 104 101*24 105 0*3 104 101*14 105 0*9 104 101*18 105 0 104 101*16 105 0*2 104 101*20 105 0*3 104 101*20 105 0*5 104 101*7
          0*2 104 101*48 105 0 104 101*16 105 0*3 104 101*72 105 0 104 101*16 105 0*7 104 101*39 105 104 101*22 105 0 104 101*22 105 0*3 104 101*8
          0 104 101*69 105 0 104 101*93 105 0*5 104 101*90 105 0 104 101*9
          104 101*167 105 0*3 104 101*103
          101*169 105 0 104 101*104
          101*276
          101*276
          101*276
          101*276
          101*276
          101*276
      - name: Scenery
        solid: false
        tiles: |
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*139 108*36 0*101
          0*139 108*36 0*101
          0*139 108*36 0*101
          0*139 108*36 0*101
          0*139 108*36 0*101
          0*133 108 0*5 108*36 0*58 108 0*42
          0*114 108 0*56 108*4 0*101
          0*29 108 0*141 108*4 0*101
          0*143 108*32 0*101
          0 108 0*141 108*35 0*96 108 0
          0*111 108*6 0*26 108*35 0*98
          0*111 108*6 0*26 108*35 0*98
          0*143 108*4 0*129
          0*143 108*36 0*97
          0*143 108*36 0*97
          0*143 108*36 0*97
          0*143 108*36 0*2 108 0*94
          0*276
          0*276
          0*276
      - name: Pillars
        solid: false
        opacity: 0.22
        tiles: |
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*141 115 0*8 115 0*4 115 0*5 115 0*6 115 0*5 115 0*101
          0*141 115 0*8 115 0*4 115 0*5 115 0*6 115 0*5 115 0*101
          0*141 115 0*8 115 0*4 115 0*5 115 0*6 115 0*5 115 0*101
          0*141 115 0*8 115 0*4 115 0*5 115 0*6 115 0*5 115 0*101
          0*141 115 0*8 115 0*4 115 0*5 115 0*6 115 0*5 115 0*101
          0*141 115 0*8 115 0*4 115 0*5 115 0*6 115 0*5 115 0*101
          0*174 115 0*101
          0*174 115 0*101
          0*150 115 0*4 115 0*5 115 0*6 115 0*5 115 0*101
          0*150 115 0*4 115 0*5 115 0*6 115 0*5 115 0*101
          0*150 115 0*4 115 0*5 115 0*6 115 0*5 115 0*101
          0*150 115 0*4 115 0*5 115 0*6 115 0*5 115 0*101
          0*276
          0*150 115 0*4 115 0*5 115 0*6 115 0*5 115 0*101
          0*150 115 0*4 115 0*5 115 0*6 115 0*5 115 0*101
          0*150 115 0*4 115 0*5 115 0*6 115 0*5 115 0*101
          0*150 115 0*4 115 0*5 115 0*6 115 0*5 115 0*101
          0*276
          0*276
          0*276
      - name: Decoration
        solid: false
        tiles: |
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*133 302 0*99 302 0*42
          0*114 302 0*18 302 0*99 302 0*42
          0*29 302 0*84 302 0*17 302*3 0*97 302*3 0*41
          0*29 302 0*83 302*3 0*16 302*3 0*97 302*3 0*41
          0 302 0*26 302*3 0*82 302*3 0*158 302 0
          0 302 0*26 302*3 0*80 109 0*162 302 0
          302*3 0*96 109 0*173 302*3
          302*3 0*270 302*3
          0*188 110 0*79 110 0*7
          0*276
          0*103 109 0*3 109 0*168
          0*181 302 0*94
          0*181 302 0*94
          0*180 302*3 0*93
          0*180 302*3 0*93
          0*182 109 0*93
          0*276
          0*276
          0*276
      - name: Ground
        tiles: |
          0*149 115*20 0*107
          0*149 115*20 0*107
          0*149 115*20 0*107
          0*144 115*30 0*102
          0*144 115*30 0*102
          0*139 115*35 0*102
          0*139 115*40 0*97
          0*139 115*40 0*97
          0*139 115*40 0*97
          0*139 115*40 0*97
          0*175 115*4 0*97
          0*175 115*4 0*97
          0*175 115*4 0*97
          0*175 115*4 0*97
          0*175 115*4 0*97
          0*147 106*2 0*8 106*2 0*16 115*4 0*97
          0*132 101*7 115*32 0*4 115*4 0*50 101*6 115*7 0*34
          0*73 115*7 0*31 101*7 0*14 101*7 115*32 0*4 115*4 0*50 101*6 115*7 0*34
          0*28 101*4 0*41 115*7 0*3 115*6 0*3 101*8 0*11 101*7 0*14 101*7 115*4 0*17 106v*6 0*9 115*4 0*33 115*7 0*10 101*13 0*3 115*7 0*24
          0*28 101*4 0*19 101*8 0*3 115*8 0*3 101*7 0*3 115*6 0*3 101*8 0*11 101*7 0*14 101*7 115*4 0*35 115 0*33 115*7 0*10 101*13 0*3 115*7 0*24
          101*12 115*16 101*4 115*7 0*3 115*9 101*8 0*3 115*8 0*3 101*7 0*3 101*6 0*3 101*8 0*17 101 0*14 101*7 115*4 0*35 115 0*9 101*8 0*3 115*7 0*7 115*5 0*11 101*13 0*3 101*7 0*3 115*7 0*4 101*10
          101*12 115*16 101*4 115*7 106*3 115*9 101*8 0*3 101*8 0*3 101*7 0*3 101*6 0*3 101*8 0*17 101 0*14 101*7 115*4 0*35 115 0*9 101*8 0*3 115*7 0*23 101*13 0*3 101*7 0*3 115*7 0*4 101*10
          101*59 0*3 101*8 0*3 101*7 0*3 101*6 0*3 101*26 0*14 101*7 115*4 0*4 115*32 0*9 101*8 0*4 115*5 0*24 101*13 0*3 101*7 0*3 101*7 0*4 101*10
          101*59 0*3 101*8 0*3 101*7 0*3 101*6 0*3 101*26 0*14 101*7 115*4 0*45 101*8 0*33 101*13 0*3 101*7 0*3 101*7 0*4 101*10
          101*59 0*3 101*8 0*3 101*7 0*3 101*6 0*3 101*26 0*14 101*7 115*4 0*45 101*8 0*33 101*13 0*3 101*7 0*3 101*7 0*4 101*10
          101*59 0*3 101*8 0*3 101*7 0*3 101*6 0*3 101*26 0*14 101*7 115*4 0*45 101*8 0*33 101*13 0*3 101*7 0*3 101*7 0*4 101*10
          101*59 0*3 101*8 0*3 101*7 0*3 101*6 0*3 101*26 0*14 101*7 115*4 0*45 101*8 0*33 101*13 0*3 101*7 0*3 101*7 0*4 101*10
          101*59 0*3 101*8 0*3 101*7 0*3 101*6 0*3 101*26 0*14 101*7 115*40 101*17 0*33 101*13 0*3 101*7 0*3 101*7 0*4 101*10
          101*59 0*3 101*8 0*3 101*7 0*3 101*6 0*3 101*26 0*14 101*64 0*33 101*13 0*3 101*7 0*3 101*7 0*4 101*10
          101*59 0*3 101*8 0*3 101*7 0*3 101*6 0*3 101*26 0*14 101*64 0*33 101*13 0*3 101*7 0*3 101*7 0*4 101*10
      - name: Stones
        solid: false
        opacity: 0.4
        tiles: |
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*230 115 0*45
          0*276
          0*237 115 0*38
          0*276
          0*53 115*2 0*81 115 0*130 115*2 0*7
          0 115*2 0*229 115*2 0*42
          0*30 115*2 0*4 115 0*239
          0*7 115*2 0*7 115*2 0*76 115*2 0*16 115*2 0*134 115*3 0*25
          0*16 115*2 0*7 115 0*68 115*2 0*98 115 0*38 115 0*42
          0*25 115 0*233 115*2 0*15
          0*36 115 0*5 115 0*41 115*3 0*153 115 0*35
          0*9 115 0*98 115 0*167
          0*276
      - name: Ladders
        properties:
          medium: ladder
        tiles: |
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*100 112 0*175
          0*100 112 0*175
          0*100 112 0*175
          0*100 112 0*175
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
      - name: Secrets
        solid: false
        front: true
        fades: true
        tiles: |
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*175 115*4 0*97
          0*111 101*7 0*57 115*4 0*97
          0*111 101*7 0*57 115*4 0*97
          0*111 101*7 0*57 115*4 0*97
          0*113 101*5 0*59 115*2 0*97
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
          0*276
    objects:
      - {id: tdcthm, prefab: spawn, x: 164, y: 596}
      - {id: mskkb3, prefab: spawn, x: 132, y: 596}
      - {id: r6b5gh, prefab: spawn, x: 100, y: 596}
      - {id: sg73pj, prefab: spawn, x: 68, y: 596}
      - {id: f96fbv, prefab: sign, x: 288, y: 608, properties: {text: Ice is slippery. Steer the other way to stop.}}
      - {id: ch3zb8, prefab: coin, x: 452, y: 612}
      - {id: hcfhn9, prefab: coin, x: 548, y: 612}
      - {id: ckmvs4, prefab: coin, x: 644, y: 612}
      - {id: w9mpn8, prefab: coin, x: 740, y: 612}
      - {id: t9br9f, prefab: coin, x: 836, y: 612}
      - {id: qwnc5z, prefab: coin, x: 1252, y: 548}
      - {id: kxsnpb, prefab: coin, x: 1284, y: 532}
      - {id: qmtbrp, prefab: coin, x: 1316, y: 548}
      - {id: nnn6rj, prefab: lizard-goon, x: 1504, y: 598, properties: {patrol: 48}}
      - {id: zqz5rv, prefab: checkpoint, x: 1700, y: 544, properties: {order: 1}}
      - {id: wbd6z8, prefab: sign, x: 1792, y: 576, properties: {text: "From here on, the pits have no bottom."}}
      - {id: zqd796, prefab: coin, x: 1892, y: 516}
      - {id: t362dk, prefab: coin, x: 1924, y: 500}
      - {id: gxbgm8, prefab: coin, x: 1956, y: 516}
      - {id: djgfzq, prefab: coin, x: 2244, y: 500}
      - {id: wgxhxb, prefab: coin, x: 2276, y: 468}
      - {id: g34x3p, prefab: coin, x: 2308, y: 468}
      - {id: g7kkkj, prefab: coin, x: 2564, y: 460}
      - {id: r6krr2, prefab: coin, x: 2596, y: 452}
      - {id: n9zq96, prefab: coin, x: 2628, y: 476}
      - {id: fnx5pf, prefab: coin, x: 2852, y: 484}
      - {id: mkgdxf, prefab: coin, x: 2884, y: 468}
      - {id: zwcsf6, prefab: coin, x: 2916, y: 484}
      - {id: pm34qs, prefab: checkpoint, x: 3012, y: 512, properties: {order: 2}}
      - {id: nzfhf8, prefab: sign, x: 3104, y: 544, properties: {text: "Cracked stones give way. Keep moving!"}}
      - {id: d5r3f9, prefab: crumble, x: 3264, y: 576}
      - {id: mkrktv, prefab: coin, x: 3284, y: 516}
      - {id: kfdgg6, prefab: crumble, x: 3360, y: 576}
      - {id: qb4k8c, prefab: coin, x: 3380, y: 516}
      - {id: r5p5g8, prefab: crumble, x: 3456, y: 576}
      - {id: gqm7kt, prefab: coin, x: 3476, y: 516}
      - {id: rg48fx, prefab: coin, x: 3524, y: 676}
      - {id: phhd82, prefab: coin, x: 3588, y: 676}
      - {id: mfwjcc, prefab: coin, x: 3620, y: 676}
      - {id: kxtqqr, prefab: coin, x: 3652, y: 676}
      - {id: tq2nt4, prefab: coin, x: 3684, y: 676}
      - {id: s9p83z, prefab: coin, x: 3716, y: 676}
      - {id: ssk3fg, prefab: crumble, x: 3840, y: 544}
      - {id: s666gv, prefab: coin, x: 3860, y: 484}
      - {id: jt8dd5, prefab: crumble, x: 3968, y: 512}
      - {id: bt3596, prefab: coin, x: 3988, y: 452}
      - {id: sv7ftb, prefab: crumble, x: 4096, y: 512}
      - {id: qs5hmp, prefab: coin, x: 4116, y: 452}
      - {id: b933sp, prefab: checkpoint, x: 4324, y: 448, properties: {order: 3}}
      - {id: ts3pbw, prefab: coin, x: 4724, y: 420}
      - {id: ddzhzr, prefab: coin, x: 5044, y: 420}
      - {id: gc4c24, prefab: hopper, x: 5282, y: 484, properties: {patrol: 80}}
      - {id: h6pspx, prefab: coin, x: 4836, y: 484}
      - {id: j6tqxz, prefab: coin, x: 4900, y: 484}
      - {id: ckvgsj, prefab: coin, x: 4964, y: 484}
      - {id: t8ph2w, prefab: coin, x: 5524, y: 484}
      - {id: ftfsmj, prefab: coin, x: 5524, y: 548}
      - {id: qqn4vr, prefab: coin, x: 5524, y: 612}
      - {id: qd6prq, prefab: coin, x: 5572, y: 676}
      - {id: svdbx5, prefab: coin, x: 5604, y: 676}
      - {id: s8d329, prefab: coin, x: 5636, y: 676}
      - {id: r6fkxf, prefab: coin, x: 5668, y: 676}
      - {id: qb4r4v, prefab: coin, x: 5604, y: 644}
      - {id: qg8c36, prefab: coin, x: 5636, y: 644}
      - {id: cmbnxr, prefab: coin, x: 5668, y: 644}
      - {id: p9qv4t, prefab: coin, x: 5124, y: 676}
      - {id: kpqbv3, prefab: coin, x: 5188, y: 676}
      - {id: j789zq, prefab: coin, x: 5252, y: 676}
      - {id: xwmqs3, prefab: coin, x: 5316, y: 676}
      - {id: w7gh28, prefab: mad-hatter, x: 4898, y: 660, properties: {patrol: 80}}
      - {id: k4hk5n, prefab: coin, x: 4628, y: 676}
      - {id: hctwzw, prefab: coin, x: 4628, y: 740}
      - {id: fgcrd4, prefab: coin, x: 4628, y: 804}
      - {id: x5h94d, prefab: meat, x: 4740, y: 836}
      - {id: gbms4q, prefab: checkpoint, x: 4804, y: 800, properties: {order: 4}}
      - {id: h3djk4, prefab: coin, x: 4932, y: 836}
      - {id: vg368f, prefab: coin, x: 5060, y: 836}
      - {id: c284nx, prefab: coin, x: 5188, y: 836}
      - {id: n7mttn, prefab: coin, x: 5316, y: 836}
      - {id: kk99f2, prefab: coin, x: 5444, y: 836}
      - {id: mx6vfd, prefab: coin, x: 5572, y: 836}
      - {id: jmq4w6, prefab: hopper, x: 5378, y: 836}
      - {id: b3kx7s, prefab: spring, x: 5920, y: 848, properties: {strength: 18}}
      - {id: xp7gth, prefab: coin, x: 5924, y: 580}
      - {id: v2mfq2, prefab: coin, x: 5924, y: 644}
      - {id: mcqwz4, prefab: coin, x: 5924, y: 708}
      - {id: rvj7qr, prefab: coin, x: 5924, y: 772}
      - {id: h75n7r, prefab: checkpoint, x: 6084, y: 576, properties: {order: 5}}
      - {id: hp8r8b, prefab: sign, x: 6176, y: 608, properties: {text: Hold Run to go faster and jump further.}}
      - {id: d4vw8g, prefab: coin, x: 6276, y: 548}
      - {id: kg5zj7, prefab: coin, x: 6308, y: 532}
      - {id: tfxmqc, prefab: coin, x: 6340, y: 548}
      - {id: bp8bp6, prefab: crumble, x: 6656, y: 608}
      - {id: k5gt89, prefab: coin, x: 6676, y: 548}
      - {id: snsjfb, prefab: flyer, x: 7106, y: 424, properties: {patrol: 48}}
      - {id: vgfhwb, prefab: crumble, x: 7072, y: 576}
      - {id: zvc67h, prefab: coin, x: 7092, y: 516}
      - {id: j7v5kj, prefab: crumble, x: 7200, y: 544}
      - {id: vzvq7s, prefab: coin, x: 7220, y: 484}
      - {id: c79jj3, prefab: checkpoint, x: 7396, y: 448, properties: {order: 6}}
      - {id: qtzhfs, prefab: coin, x: 7748, y: 436}
      - {id: cqkb4h, prefab: coin, x: 7780, y: 436}
      - {id: c5spxs, prefab: coin, x: 7812, y: 468}
      - {id: sqsdj2, prefab: coin, x: 8068, y: 500}
      - {id: d4x8n8, prefab: coin, x: 8100, y: 500}
      - {id: z6tt9x, prefab: coin, x: 8132, y: 532}
      - {id: s6tgzg, prefab: crumble, x: 8384, y: 640}
      - {id: h7c3sp, prefab: coin, x: 8404, y: 580}
      - {id: pg5x9k, prefab: crumble, x: 8448, y: 640}
      - {id: x49b53, prefab: coin, x: 8468, y: 580}
      - {id: qrbpsc, prefab: goal, x: 8672, y: 576}
  - name: The Switchworks
    width: 268
    height: 30
    backdrop: circuit
    music: circuit
    properties:
      subtitle: "Now you see it, now you stand on it"
    layers:
      - name: Scenery
        solid: false
        tiles: |
          0*268
          0*268
          0*268
          0*121 208*52 0*95
          0*121 208*5 0*10 208*4 0*10 208*23 0*95
          0*65 208*53 0*3 208*5 0*10 208*4 0*10 208*23 0*95
          0*65 208*12 0*10 208*7 0*10 208*14 0*3 208*5 0*10 208*4 0*10 208*23 0*95
          0*45 208*32 0*10 208*7 0*10 208*14 0*3 208*5 0*10 208*37 0*95
          0*45 208*2 0*14 208*16 0*10 208*7 0*10 208*14 0*3 208*39 0*108
          0*45 208*2 0*14 208*16 0*10 208*7 0*10 208*14 0*3 208*39 0*108
          0*45 208*2 0*14 208*10 0*3 208*15 0*3 208*26 0*3 208*39 0*108
          0*45 208*2 0*14 208*57 0*3 208*39 0*108
          0*45 208*2 0*14 208*57 0*15 208*27 0*17 208*28 0*2 208*20 0*2 208*13 0*2 208*13 0*2 208*8 0
          0 208*37 0*3 208*24 0*11 208*12 0*5 208*12 0*8 208*5 0*15 208*34 0*10 208*3 0*10 208*3 0*10 208*2 0*2 208*10 0*7 208*3 0*2 208*3 0*7 208*3 0*2 208*3 0*7 208*3 0*2 208*8 0
          0 208*3 0*10 208*4 0*10 208*10 0*3 208*24 0*11 208*12 0*5 208*12 0*8 208*5 0*15 208*34 0*10 208*3 0*10 208*3 0*10 208*2 0*2 208*10 0*7 208*3 0*2 208*3 0*7 208*3 0*2 208*3 0*7 208*3 0*2 208*8 0
          0 208*3 0*10 208*4 0*10 208*10 0*3 208*24 0*11 208*29 0*8 208*5 0*59 208*3 0*10 208*3 0*10 208*2 0*2 208*10 0*7 208*3 0*2 208*3 0*7 208*3 0*2 208*3 0*7 208*3 0*2 208*8 0
          0 208*3 0*10 208*4 0*10 208*10 0*3 208*24 0*11 208*29 0*8 208*5 0*59 208*3 0*10 208*3 0*10 208*2 0*2 208*20 0*2 208*2 0*3 208*8 0*2 208*8 0*4 208 0*2 208*8 0
          0 208*3 0*10 208*4 0*10 208*10 0*3 208*24 0*11 208*29 0*8 208*28 0*36 208*28 0*2 208*20 0*2 208*13 0*2 208*13 0*2 208*8 0
          0 208*64 0*48 208*28 0*4 208*8 0*8 208*3 0*8 208*33 0*2 208*60 0
          0 208*31 0*3 208*13 0*3 208*14 0*48 208*40 0*8 208*3 0*8 208*46 0*3 208*16 0*4 208*5 0*3 208*18 0
          0 208*70 0*42 208*40 0*8 208*3 0*8 208*17 0*2 208*9 0*2 208*65 0
          0 208*70 0*42 208*76 0*2 208*9 0*2 208*65 0
          0*151 208*23 0*94
          0*151 208*3 0*7 208*3 0*7 208*3 0*94
          0*151 208*23 0*94
          0*151 208*23 0*94
          0*268
          0*268
          0*268
          0*268
      - name: Pillars
        solid: false
        opacity: 0.22
        tiles: |
          0*268
          0*268
          0*268
          0*124 202 0*13 202 0*13 202 0*9 202 0*105
          0*124 202 0*13 202 0*13 202 0*9 202 0*105
          0*74 202 0*32 202 0*8 202 0*7 202 0*13 202 0*13 202 0*9 202 0*105
          0*74 202 0*32 202 0*8 202 0*7 202 0*13 202 0*13 202 0*9 202 0*105
          0*63 202 0*10 202 0*32 202 0*8 202 0*7 202 0*13 202 0*13 202 0*9 202 0*105
          0*63 202 0*10 202 0*32 202 0*8 202 0*7 202 0*13 202 0*13 202 0*115
          0*63 202 0*10 202 0*32 202 0*8 202 0*7 202 0*13 202 0*13 202 0*115
          0*63 202 0*10 202 0*32 202 0*8 202 0*7 202 0*13 202 0*13 202 0*115
          0*63 202 0*10 202 0*32 202 0*8 202 0*7 202 0*13 202 0*13 202 0*115
          0*63 202 0*10 202 0*32 202 0*8 202 0*21 202 0*13 202 0*25 202 0*12 202 0*17 202 0*58
          0*2 202 0*13 202 0*13 202 0*12 202 0*19 202 0*52 202 0*21 202 0*13 202 0*25 202 0*12 202 0*17 202 0*58
          0*2 202 0*13 202 0*13 202 0*12 202 0*19 202 0*52 202 0*21 202 0*13 202 0*25 202 0*12 202 0*17 202 0*58
          0*2 202 0*13 202 0*13 202 0*12 202 0*19 202 0*52 202 0*61 202 0*12 202 0*17 202 0*58
          0*2 202 0*13 202 0*13 202 0*12 202 0*19 202 0*52 202 0*61 202 0*12 202 0*17 202 0*58
          0*2 202 0*13 202 0*13 202 0*12 202 0*19 202 0*52 202 0*7 202 0*13 202 0*39 202 0*12 202 0*17 202 0*58
          0*2 202 0*13 202 0*13 202 0*12 202 0*19 202 0*52 202 0*7 202 0*13 202 0*13 202 0*9 202 0*11 202 0*3 202 0*12 202 0*17 202 0*58
          0*2 202 0*13 202 0*13 202 0*12 202 0*19 202 0*52 202 0*7 202 0*13 202 0*13 202 0*9 202 0*11 202 0*3 202 0*12 202 0*17 202 0*58
          0*2 202 0*13 202 0*13 202 0*12 202 0*19 202 0*52 202 0*7 202 0*13 202 0*13 202 0*9 202 0*11 202 0*3 202 0*12 202 0*17 202 0*58
          0*2 202 0*13 202 0*13 202 0*12 202 0*19 202 0*52 202 0*7 202 0*13 202 0*13 202 0*9 202 0*11 202 0*3 202 0*12 202 0*17 202 0*58
          0*152 202 0*9 202 0*105
          0*152 202 0*9 202 0*105
          0*152 202 0*9 202 0*105
          0*152 202 0*9 202 0*105
          0*268
          0*268
          0*268
          0*268
      - name: Decoration
        solid: false
        tiles: |
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*105 209 0*6 209 0*155
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*33 211 0 209 0*4 210 0*2 210 0*18 209 0*70 209 0*11 210 0*58 211 0*24 210 0*38
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
      - name: Ground
        tiles: |
          201*268
          201*268
          201*268
          201*121 0*52 201*95
          201*121 0*52 201*95
          201*65 0*53 201*3 0*52 201*95
          201*65 0*53 201*3 0*52 201*95
          201*45 0*73 201*3 0*52 201*95
          201*45 0*73 201*3 0*39 201*108
          201*45 0*73 201*3 0*39 201*108
          201*45 0*26 202*3 0*15 202*3 0*26 201*3 0*39 201*108
          201*45 0*73 201*3 0*39 201*108
          201*45 0*73 201*15 0*27 201*17 0*28 202*2 0*20 202*2 0*13 202*2 0*13 202*2 0*8 201
          201 0*37 202*3 0*24 201*11 0*12 202*5 0*12 201*8 0*5 201*15 0*34 201*10 0*28 202*2 0*20 202*2 0*13 202*2 0*13 202*2 0*8 201
          201 0*37 202*3 0*24 201*11 0*12 202*5 0*12 201*8 0*5 201*15 0*34 201*10 0*28 202*2 0*20 202*2 0*13 202*2 0*13 202*2 0*8 201
          201 0*37 202*3 0*24 201*11 0*29 201*8 0*5 201*16 216*26 201*17 0*28 202*2 0*20 202*2 0*13 202*2 0*13 202*2 0*8 201
          201 0*37 202*3 0*24 201*11 0*29 201*8 0*5 201*59 0*28 202*2 0*20 202*2 0*2 202*3 0*8 202*2 0*8 202*4 0 202*2 0*8 201
          201 0*37 202*3 0*24 201*11 0*29 201*8 0*28 201*36 0*28 202*2 0*20 202*2 0*13 202*2 0*13 202*2 0*8 201
          201 0*64 201*12 216*28 201*8 0*28 201*4 0*60 202*2 0*60 201
          201 0*31 202*3 0*13 202*3 0*14 201*48 0*20 203*3 0*82 202*3 0*16 216*4 0*5 202*3 0*18 201
          201 0*70 201*42 0*76 202*2 0*9 202*2 0*65 201
          201 0*70 201*42 0*76 202*2 0*9 202*2 0*65 201
          201*10 217*8 201*2 216*8 201*93 216*10 201*20 0*23 201*10 217*20 201*26 216*12 201*26
          201*151 0*3 217*7 0*3 216*7 0*3 201*94
          201*151 0*23 201*94
          201*151 0*23 201*94
          201*151 216*23 201*94
          201*268
          201*268
          201*268
      - name: Stones
        solid: false
        opacity: 0.4
        tiles: |
          0*268
          0*22 202*3 0*49 202*3 0*3 202*3 0*12 202 0*34 202*3 0*21 202*2 0*6 202 0*55 202*2 0*48
          0*7 202*2 0*23 202*2 0*12 202 0*19 202*2 0*12 202*3 0*12 202 0*95 202*2 0*75
          0*12 202*3 0*17 202*2 0*32 202*2 0*109 202 0*13 202*2 0*6 202*3 0*40 202 0*3 202 0*13 202 0*7
          0*12 202*3 0*39 202*2 0*121 202 0*3 202*2 0*41 202*3 0*19 202 0*3 202*3 0*7 202 0*7
          0*25 202*2 0*27 202*2 0*159 202 0*19 202*3 0*12 202*3 0*15
          0*2 202*3 0*15 202 0*4 202*2 0*169 202*2 0*37 202*3 0*30
          0*10 202 0*9 202 0*236 202 0*10
          0*37 202 0*142 202*2 0*86
          0*5 202*2 0*169 202 0*3 202*2 0*86
          0*21 202 0*175 202*2 0*7 202*2 0*8 202 0*9 202*3 0*15 202 0*21 202 0
          0*119 202 0*148
          0*119 202 0*148
          0*126 202 0*141
          0*169 202*3 0*96
          0*268
          0*66 202*3 0*199
          0*268
          0*268
          0*268
          0*79 202*2 0*187
          0*85 202 0*12 202*2 0*9 202*3 0*156
          0*268
          0*30 202*2 0*4 202 0*6 202 0*173 202*3 0*48
          0*7 202*2 0*7 202*2 0*53 202*3 0*39 202*2 0*25 202 0*41 202*3 0*17 202*3 0*12 202*3 0*28 202*3 0*5 202*2 0*10
          0*16 202*2 0*53 202*3 0*22 202*2 0*96 202 0*33 202*2 0*3 202 0*34
          0*23 202*2 0*71 202*2 0*30 202*3 0*97 202*2 0*38
          0*36 202 0*5 202 0*41 202*3 0*5 202 0*27 202*3 0*92 202 0*24 202 0*14 202*3 0*10
          0*9 202 0*82 202 0*15 202 0*11 202*3 0*32 202 0*49 202*2 0*55 202*3 0*3
          0*268
      - name: Ladders
        properties:
          medium: ladder
        tiles: |
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*133 212 0*134
          0*76 212 0*36 212 0*19 212 0*134
          0*76 212 0*36 212 0*19 212 0*134
          0*76 212 0*36 212 0*154
          0*76 212 0*36 212 0*154
          0*76 212 0*36 212 0*154
          0*113 212 0*154
          0*113 212 0*154
          0*113 212 0*154
          0*113 212 0*154
          0*151 212 0*116
          0*151 212 0*116
          0*151 212 0*116
          0*151 212 0*116
          0*268
          0*268
          0*268
          0*268
      - name: Secrets
        solid: false
        front: true
        fades: true
        tiles: |
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*160 201*8 0*100
          0*160 201*8 0*100
          0*160 201*8 0*100
          0*162 201*6 0*100
          0*268
          0*268
          0*268
          0*65 201*7 0*196
          0*65 201*7 0*196
          0*65 201*7 0*196
          0*67 201*5 0*196
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
          0*268
    objects:
      - {id: rbnbpn, prefab: spawn, x: 164, y: 660}
      - {id: tvrkn9, prefab: spawn, x: 132, y: 660}
      - {id: s7x8xb, prefab: spawn, x: 100, y: 660}
      - {id: qtf8hn, prefab: spawn, x: 68, y: 660}
      - {id: qp9psf, prefab: sign, x: 256, y: 672, properties: {text: "Belts carry you along, or hold you back."}}
      - {id: vv29cd, prefab: coin, x: 356, y: 676}
      - {id: ksxc5w, prefab: coin, x: 420, y: 676}
      - {id: fdh5m4, prefab: coin, x: 484, y: 676}
      - {id: htf8jz, prefab: coin, x: 548, y: 676}
      - {id: hx9hxr, prefab: coin, x: 676, y: 676}
      - {id: gsn27c, prefab: coin, x: 740, y: 676}
      - {id: ktm2c6, prefab: coin, x: 804, y: 676}
      - {id: ghc9cg, prefab: coin, x: 868, y: 676}
      - {id: vkpxd4, prefab: sign, x: 960, y: 672, properties: {text: Touch a switch to flip the blocks of its colour.}}
      - {id: fdj5sc, prefab: switch, x: 1058, y: 580, properties: {colour: red}}
      - {id: kz3dfn, prefab: on-off-block, x: 1216, y: 576, width: 64, height: 128, properties: {colour: red}}
      - {id: kf8zk6, prefab: sign, x: 1472, y: 672, properties: {text: "Outlines turn into blocks, too."}}
      - {id: p5cvqf, prefab: switch, x: 1570, y: 580, properties: {colour: blue}}
      - {id: cpzfm8, prefab: on-off-block, x: 1728, y: 608, width: 96, height: 32, properties: {colour: blue, solid: false}}
      - {id: c7mvrf, prefab: on-off-block, x: 1888, y: 512, width: 96, height: 32, properties: {colour: blue, solid: false}}
      - {id: rcndhw, prefab: coin, x: 1764, y: 548}
      - {id: t5f4q8, prefab: coin, x: 1924, y: 452}
      - {id: df7gk3, prefab: lizard-goon, x: 1856, y: 662, properties: {patrol: 64}}
      - {id: f9vxwf, prefab: coin, x: 2052, y: 676}
      - {id: jh9rpx, prefab: coin, x: 2116, y: 676}
      - {id: qzfrt4, prefab: coin, x: 2148, y: 676}
      - {id: fp4f2b, prefab: coin, x: 2180, y: 676}
      - {id: h8tm88, prefab: coin, x: 2212, y: 676}
      - {id: drk3vs, prefab: coin, x: 2244, y: 676}
      - {id: bzf49b, prefab: checkpoint, x: 2148, y: 352, properties: {order: 1}}
      - {id: p5hrfb, prefab: sign, x: 2208, y: 384, properties: {text: One half goes when the other comes.}}
      - {id: jqpkvh, prefab: switch, x: 2306, y: 292, properties: {colour: green}}
      - {id: xzdcbx, prefab: switch, x: 2882, y: 292, properties: {colour: green}}
      - {id: dp7sxt, prefab: on-off-block, x: 2496, y: 416, width: 128, height: 32, properties: {colour: green}}
      - {id: gbs45g, prefab: on-off-block, x: 2688, y: 416, width: 128, height: 32, properties: {colour: green}}
      - {id: frb5q3, prefab: on-off-block, x: 2976, y: 416, width: 128, height: 32, properties: {colour: green, solid: false}}
      - {id: tfmppw, prefab: on-off-block, x: 3168, y: 416, width: 128, height: 32, properties: {colour: green, solid: false}}
      - {id: pbkwhr, prefab: hazard, x: 2656, y: 544, width: 64, height: 32}
      - {id: w5b8sw, prefab: hazard, x: 3072, y: 544, width: 64, height: 32}
      - {id: rjjnm9, prefab: coin, x: 2532, y: 356}
      - {id: dn5sw5, prefab: coin, x: 2660, y: 356}
      - {id: scgn2q, prefab: coin, x: 2788, y: 356}
      - {id: qzgvj6, prefab: coin, x: 3012, y: 356}
      - {id: d8d8z2, prefab: coin, x: 3140, y: 356}
      - {id: r7xc9x, prefab: coin, x: 3268, y: 356}
      - {id: xgvxtv, prefab: shooter, x: 3522, y: 380}
      - {id: q586r2, prefab: coin, x: 3620, y: 484}
      - {id: p3df7d, prefab: coin, x: 3620, y: 548}
      - {id: t42286, prefab: coin, x: 3620, y: 612}
      - {id: rvkn6w, prefab: checkpoint, x: 3716, y: 640, properties: {order: 2}}
      - {id: sqd676, prefab: meat, x: 3780, y: 676}
      - {id: bm4vwg, prefab: lock, x: 4512, y: 608, properties: {colour: green}}
      - {id: c2drf5, prefab: sign, x: 4416, y: 672, properties: {text: The green key is upstairs. Step into the light.}}
      - {id: vwqgtb, prefab: sign, x: 3840, y: 672, properties: {text: "Watch the saw, then jump it."}}
      - {id: sncwh7, prefab: saw, x: 3932, y: 664, properties: {travel-ticks: 110, travel-x: 192}}
      - {id: xh3n9j, prefab: coin, x: 3940, y: 580}
      - {id: jj6tcw, prefab: coin, x: 4004, y: 580}
      - {id: zb6d2b, prefab: coin, x: 4068, y: 580}
      - {id: mj7n6k, prefab: coin, x: 4132, y: 580}
      - {id: c9dsb7, prefab: teleporter, x: 4288, y: 552, properties: {teleporter.target: gp2rwx}}
      - {id: gp2rwx, prefab: teleporter, x: 3936, y: 328, properties: {teleporter.target: c9dsb7}}
      - {id: m3bqqf, prefab: sign, x: 4032, y: 352, properties: {text: "This switch springs back. Be quick!"}}
      - {id: z3s43c, prefab: switch, x: 4130, y: 356, properties: {colour: yellow, switch.resetTicks: 420}}
      - {id: kfrx5j, prefab: on-off-block, x: 4320, y: 384, width: 128, height: 32, properties: {colour: yellow, solid: false}}
      - {id: njpwft, prefab: coin, x: 4356, y: 324}
      - {id: xrc4nc, prefab: coin, x: 4388, y: 324}
      - {id: kgrbdd, prefab: on-off-block, x: 4512, y: 352, width: 128, height: 32, properties: {colour: yellow, solid: false}}
      - {id: wct7j7, prefab: coin, x: 4548, y: 292}
      - {id: g5wzcr, prefab: coin, x: 4580, y: 292}
      - {id: kmbngn, prefab: on-off-block, x: 4704, y: 320, width: 128, height: 32, properties: {colour: yellow, solid: false}}
      - {id: rtccd5, prefab: coin, x: 4740, y: 260}
      - {id: ddr6zq, prefab: coin, x: 4772, y: 260}
      - {id: v2tkkn, prefab: on-off-block, x: 4896, y: 288, width: 128, height: 32, properties: {colour: yellow, solid: false}}
      - {id: hh3j9j, prefab: coin, x: 4932, y: 228}
      - {id: xzt3gb, prefab: coin, x: 4964, y: 228}
      - {id: jjgjn6, prefab: key, x: 5252, y: 228, properties: {colour: green}}
      - {id: ggjf38, prefab: teleporter, x: 5376, y: 200, properties: {teleporter.target: c9dsb7}}
      - {id: kjxzcw, prefab: coin, x: 5092, y: 452}
      - {id: bsq763, prefab: coin, x: 5156, y: 452}
      - {id: zv29vq, prefab: coin, x: 5188, y: 452}
      - {id: jm725q, prefab: coin, x: 5220, y: 452}
      - {id: mrn6nk, prefab: coin, x: 5252, y: 452}
      - {id: m733dh, prefab: coin, x: 5284, y: 452}
      - {id: pf9hr5, prefab: ammo3, x: 5316, y: 452}
      - {id: djxb7m, prefab: checkpoint, x: 4708, y: 640, properties: {order: 3}}
      - {id: fjs7vc, prefab: hazard, x: 5152, y: 800, width: 96, height: 32}
      - {id: d3kgq5, prefab: coin, x: 4964, y: 676}
      - {id: ktx7q2, prefab: coin, x: 5028, y: 676}
      - {id: zsqfn5, prefab: coin, x: 5092, y: 676}
      - {id: dvdfh6, prefab: coin, x: 5284, y: 676}
      - {id: zxm8kk, prefab: coin, x: 5348, y: 676}
      - {id: fxqqmf, prefab: coin, x: 5412, y: 676}
      - {id: fpww64, prefab: checkpoint, x: 5668, y: 640, properties: {order: 4}}
      - {id: rtjnk7, prefab: sign, x: 5728, y: 672, properties: {text: "Race the gate!"}}
      - {id: d6wp4q, prefab: switch, x: 5826, y: 676, properties: {colour: blue, switch.gate: d3q4ww, switch.resetTicks: 280}}
      - {id: dcqfvr, prefab: hazard, x: 6240, y: 672, width: 64, height: 32}
      - {id: rqn9tc, prefab: coin, x: 6220, y: 612}
      - {id: cwjccd, prefab: coin, x: 6260, y: 596}
      - {id: vntspj, prefab: coin, x: 6300, y: 612}
      - {id: hww9cj, prefab: coin, x: 6068, y: 580}
      - {id: qskht6, prefab: coin, x: 6420, y: 580}
      - {id: d3q4ww, prefab: gate, x: 6560, y: 608}
      - {id: pn6vhf, prefab: checkpoint, x: 6692, y: 640, properties: {order: 5}}
      - {id: zw4gcj, prefab: meat, x: 6756, y: 676}
      - {id: hq9xpx, prefab: sign, x: 6816, y: 672, properties: {text: Every room has its own switch.}}
      - {id: cghbgj, prefab: on-off-block, x: 7264, y: 576, width: 64, height: 128, properties: {colour: red, solid: false}}
      - {id: b6ztk8, prefab: on-off-block, x: 7744, y: 576, width: 64, height: 128, properties: {colour: red}}
      - {id: xgjvsn, prefab: on-off-block, x: 8224, y: 576, width: 64, height: 128, properties: {colour: red, solid: false}}
      - {id: zttfhp, prefab: switch, x: 7010, y: 580}
      - {id: xhp64c, prefab: hopper, x: 7170, y: 676, properties: {patrol: 48}}
      - {id: rmdxdn, prefab: coin, x: 7108, y: 580}
      - {id: zhskzm, prefab: coin, x: 7172, y: 580}
      - {id: gt2b84, prefab: switch, x: 7426, y: 484}
      - {id: b9pqr8, prefab: coin, x: 7620, y: 548}
      - {id: m44x7z, prefab: coin, x: 7652, y: 548}
      - {id: w98r25, prefab: switch, x: 8130, y: 484}
      - {id: h97frx, prefab: saw, x: 7852, y: 664, properties: {path: "288,0", travel-ticks: 150}}
      - {id: j2qwk6, prefab: coin, x: 7908, y: 548}
      - {id: xf3pzw, prefab: coin, x: 8004, y: 452}
      - {id: zcpv7f, prefab: coin, x: 8324, y: 676}
      - {id: rtcrz5, prefab: coin, x: 8356, y: 676}
      - {id: bbcnfc, prefab: coin, x: 8388, y: 676}
      - {id: x9cwqj, prefab: goal, x: 8448, y: 640}
  - name: Kite Islands
    width: 290
    height: 32
    backdrop: castle
    music: bombeirb
    settings:
      bottomless: true
    properties:
      subtitle: One good jump deserves another
    layers:
      - name: Scenery
        solid: false
        tiles: |
          0*290
          0*290
          0*290
          0*290
          0*290
          0*229 8 0*60
          0*229 8 0*60
          0*290
          0*280 8 0*9
          0*280 8 0*9
          0*118 8 0*106 8*6 0*49 8 0*9
          0*118 8 0*106 8*6 0*59
          0*118 8 0*79 8 0*91
          0*168 8 0*11 8 0*17 8 0*91
          0*168 8 0*11 8 0*17 8 0*91
          0*53 8 0*114 8 0*11 8 0*109
          0*53 8 0*114 8 0*11 8 0*109
          0*53 8 0*114 8 0*11 8 0*109
          0*168 8 0*11 8 0*109
          0*168 8 0*11 8 0*109
          0*168 8 0*11 8 0*109
          0*7 8 0*160 8 0*11 8 0*109
          0*7 8 0*4 8*4 0*18 8*6 0*128 8 0*11 8 0*109
          0*7 8 0*4 8*4 0*18 8*6 0*128 8 0*11 8 0*109
          0*168 8 0*11 8 0*109
          0*168 8 0*11 8 0*109
          0*168 8 0*11 8 0*109
          0*168 8 0*11 8 0*109
          0*168 8 0*11 8 0*109
          0*168 8 0*11 8 0*109
          0*168 8 0*11 8 0*109
          0*168 8 0*11 8 0*109
      - name: Decoration
        solid: false
        tiles: |
          0*290
          0*290
          0*228 302*3 0*59
          0*227 302*5 0*58
          0*227 302*5 0*58
          0*279 302*3 0*8
          0*225 9 0*4 9 0*47 302*5 0*7
          0*117 302*3 0*158 302*5 0*7
          0*116 302*5 0*169
          0*116 302*5 0*76 302*3 0*42 9 0*47
          0*12 10 0 9 0*181 302*5 0*89
          0*196 302*5 0*18 9 0*3 9 0*66
          0*52 302*3 0*62 9 0 9 0*129 10 0*40
          0*51 302*5 0*234
          0*51 302*5 0*13 10 0*79 9 0*42 9 0*4 9 0 9 0*90
          0*263 9 0 9 0*24
          0*77 9 0*212
          0*24 10 0*10 10 0*6 10 0*6 9 0*2 9 0*2 10 0*234
          0*6 302*3 0*281
          0*5 302*5 0*280
          0*5 302*5 0*280
          0*290
          0*92 9 0*3 9 0*8 9 0*184
          0*8 10 0 9 0*20 9 0*258
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
      - name: Ground
        tiles: |
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*225 1*8 0*57
          0*225 1*8 0*57
          0*225 1*8 0*57
          0*231 1*2 0*5 1*5 0*47
          0*11 2*6 0*214 1*2 0*5 1*5 0*31 1*16
          0*11 2*6 0*202 1*14 0*6 1*3 0*32 1*16
          0*12 2*4 0*96 1*12 0*95 1*14 0*15 1*5 0*22 1*14 0
          0*12 2*4 0*96 1*12 0*96 1*12 0*16 1*5 0*24 1*10 0*3
          0*12 2*4 0*47 1*8 0*42 1*10 0*25 1*9 0*35 1*10 0*20 1*8 0*19 1*3 0*27 1*6 0*5
          0*12 2*4 0*47 1*8 0*44 1*5 0*28 1*9 0*35 1*10 0*22 1*3 0*36 1*6 0*21
          0*12 2*4 0*48 1*6 0*7 1*10 0*30 1*2 0*30 1*7 0*37 1*8 0*62 1*6 0*21
          0*12 2*4 0*5 1*6 0*7 1*9 0*6 1*8 0*9 1*2 0*9 1*10 0*64 1*2 0*42 1*4 0*65 1*4 0*22
          0*12 2*4 0*5 1*6 0*7 1*9 0*6 1*8 0*21 1*8 0*204
          0*12 2*4 0*5 1*6 0*7 1*9 0*7 1*6 0*24 1*4 0*206
          0*12 2*4 0*5 1*6 0*7 1*9 0*247
          0*21 1*6 0*13 1*3 0*247
          0*21 1*6 0*13 1*3 0*44 1*24 0*179
          1*43 0*44 1*24 0*179
          1*43 0*45 1*22 0*180
          0 1*41 0*48 1*18 0*182
          0*3 1*30 0*2 1*5 0*52 1*14 0*184
          0*5 1*27 0*258
          0*7 1*22 0*261
          0*290
          0*290
      - name: Stones
        solid: false
        opacity: 0.4
        tiles: |
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*283 2 0*6
          0*224 2 0*65
          0*290
          0*150 2*3 0*137
          0*196 2*2 0*92
          0*290
          0*22 2*3 0*27 2*2 0*236
          0*22 2*3 0*265
          0*290
          0*290
          0*290
          0*24 2 0*265
          0*5 2*2 0*8 2*3 0*6 2 0*265
          0*15 2*3 0*272
          0*290
          0*290
          0*290
          0*290
          0*290
      - name: Ladders
        properties:
          medium: ladder
        tiles: |
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*87 12 0*202
          0*27 12 0*59 12 0*202
          0*27 12 0*59 12 0*202
          0*27 12 0*59 12 0*202
          0*27 12 0*59 12 0*202
          0*27 12 0*59 12 0*202
          0*27 12 0*262
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
      - name: Secrets
        solid: false
        front: true
        fades: true
        tiles: |
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*225 1*7 0*58
          0*225 1*7 0*58
          0*225 1*7 0*58
          0*227 1*5 0*58
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*34 1*7 0*249
          0*34 1*7 0*249
          0*34 1*7 0*249
          0*36 1*5 0*249
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
          0*290
    objects:
      - {id: jrzznf, prefab: spawn, x: 164, y: 724}
      - {id: fhdnck, prefab: spawn, x: 132, y: 724}
      - {id: dczjrz, prefab: spawn, x: 100, y: 724}
      - {id: n787xd, prefab: spawn, x: 68, y: 724}
      - {id: vth6ts, prefab: double-jump, x: 436, y: 740}
      - {id: bqnd97, prefab: sign, x: 544, y: 736, properties: {text: Now you can jump again in mid-air.}}
      - {id: dbh5n9, prefab: coin, x: 628, y: 548}
      - {id: vsswwk, prefab: coin, x: 628, y: 612}
      - {id: xkg4bb, prefab: coin, x: 628, y: 676}
      - {id: stkhvq, prefab: coin, x: 879, y: 479}
      - {id: jh3q6m, prefab: coin, x: 921, y: 447}
      - {id: f59rk2, prefab: coin, x: 964, y: 436}
      - {id: dzkd7m, prefab: coin, x: 1007, y: 447}
      - {id: vxzxxr, prefab: coin, x: 1049, y: 479}
      - {id: z58v95, prefab: coin, x: 1060, y: 740}
      - {id: zgzbq4, prefab: coin, x: 1124, y: 740}
      - {id: gk7g6r, prefab: coin, x: 1156, y: 740}
      - {id: z8nhcm, prefab: coin, x: 1188, y: 740}
      - {id: n8jhsk, prefab: coin, x: 1220, y: 740}
      - {id: qwwh4w, prefab: coin, x: 1252, y: 740}
      - {id: ccwzwf, prefab: checkpoint, x: 1252, y: 512, properties: {order: 1}}
      - {id: d85wgj, prefab: coin, x: 1385, y: 479}
      - {id: cfz5xb, prefab: coin, x: 1423, y: 447}
      - {id: d3fw2h, prefab: coin, x: 1460, y: 436}
      - {id: dhknk3, prefab: coin, x: 1497, y: 447}
      - {id: x4hvmq, prefab: coin, x: 1535, y: 479}
      - {id: mtjzdp, prefab: coin, x: 1833, y: 463}
      - {id: s8hs8m, prefab: coin, x: 1871, y: 415}
      - {id: hzmnjw, prefab: coin, x: 1908, y: 388}
      - {id: hd6gx5, prefab: coin, x: 1945, y: 383}
      - {id: h2nj62, prefab: coin, x: 1983, y: 399}
      - {id: zc5wsd, prefab: hopper, x: 2146, y: 452, properties: {patrol: 48}}
      - {id: n4bqjf, prefab: coin, x: 2281, y: 393}
      - {id: fwmgmr, prefab: coin, x: 2319, y: 372}
      - {id: v5b3sw, prefab: coin, x: 2356, y: 372}
      - {id: nshtfk, prefab: coin, x: 2393, y: 393}
      - {id: v4chh2, prefab: coin, x: 2431, y: 436}
      - {id: d62635, prefab: checkpoint, x: 2564, y: 480, properties: {order: 2}}
      - {id: z2sbg4, prefab: sign, x: 2688, y: 512, properties: {text: "All aboard! The coins show where it goes."}}
      - {id: c2vdbs, prefab: platform, x: 2816, y: 544, properties: {path: "224,0 416,-128 640,-128", travel-ticks: 280}}
      - {id: h9cbsn, prefab: platform, x: 2816, y: 544, properties: {head-start: 280, path: "224,0 416,-128 640,-128", travel-ticks: 280}}
      - {id: b45dk4, prefab: spring, x: 3488, y: 720, properties: {strength: 19}}
      - {id: zz5r27, prefab: lizard-goon, x: 3200, y: 694}
      - {id: g9gcsm, prefab: coin, x: 2948, y: 484}
      - {id: srdk2x, prefab: coin, x: 3076, y: 484}
      - {id: qwkgms, prefab: coin, x: 3172, y: 420}
      - {id: dfp43h, prefab: coin, x: 3268, y: 356}
      - {id: z6p9mc, prefab: coin, x: 3396, y: 356}
      - {id: tf3jnn, prefab: checkpoint, x: 3652, y: 352, properties: {order: 3}}
      - {id: qspr52, prefab: meat, x: 3876, y: 388}
      - {id: sr5pwf, prefab: crumble, x: 4096, y: 448}
      - {id: zsd9tq, prefab: coin, x: 4116, y: 388}
      - {id: xj8dwr, prefab: crumble, x: 4320, y: 480}
      - {id: v8jfvq, prefab: coin, x: 4340, y: 420}
      - {id: njfmsn, prefab: crumble, x: 4544, y: 448}
      - {id: gpmgjd, prefab: coin, x: 4564, y: 388}
      - {id: bs82w4, prefab: flyer, x: 4482, y: 264, properties: {patrol: 48}}
      - {id: tchnsf, prefab: checkpoint, x: 4836, y: 416, properties: {order: 4}}
      - {id: mr4v2k, prefab: sign, x: 4928, y: 448, properties: {text: "Jump the saws, and land back on board."}}
      - {id: xqm82c, prefab: platform, x: 5056, y: 480, properties: {loops: true, path: "960,0 960,128 0,128", travel-ticks: 1100}}
      - {id: dddtvq, prefab: platform, x: 5056, y: 480, properties: {head-start: 220, loops: true, path: "960,0 960,128 0,128", travel-ticks: 1100}}
      - {id: gbwh6p, prefab: platform, x: 5056, y: 480, properties: {head-start: 440, loops: true, path: "960,0 960,128 0,128", travel-ticks: 1100}}
      - {id: hgqsdf, prefab: platform, x: 5056, y: 480, properties: {head-start: 660, loops: true, path: "960,0 960,128 0,128", travel-ticks: 1100}}
      - {id: wdrnx5, prefab: platform, x: 5056, y: 480, properties: {head-start: 880, loops: true, path: "960,0 960,128 0,128", travel-ticks: 1100}}
      - {id: kghjmt, prefab: saw, x: 5372, y: 440, properties: {path: "0,-32", travel-ticks: 60}}
      - {id: v4hk38, prefab: coin, x: 5332, y: 364}
      - {id: r98hh3, prefab: coin, x: 5380, y: 340}
      - {id: g5bvgm, prefab: coin, x: 5428, y: 364}
      - {id: wkkqm6, prefab: saw, x: 5756, y: 440, properties: {path: "0,-32", travel-ticks: 60}}
      - {id: vksgjt, prefab: coin, x: 5716, y: 364}
      - {id: msxqpv, prefab: coin, x: 5764, y: 340}
      - {id: kddrxs, prefab: coin, x: 5812, y: 364}
      - {id: snf2kj, prefab: checkpoint, x: 6212, y: 416, properties: {order: 5}}
      - {id: btzz74, prefab: platform, x: 6496, y: 480, properties: {loops: true, path: "192,64 352,-64 192,-192 0,-128", travel-ticks: 420}}
      - {id: t4qr9c, prefab: platform, x: 6496, y: 480, properties: {head-start: 210, loops: true, path: "192,64 352,-64 192,-192 0,-128", travel-ticks: 420}}
      - {id: ggq4s7, prefab: coin, x: 6660, y: 260}
      - {id: km22rv, prefab: coin, x: 6692, y: 260}
      - {id: xtxsq7, prefab: coin, x: 6724, y: 260}
      - {id: pskc5k, prefab: coin, x: 6756, y: 260}
      - {id: s6z5np, prefab: coin, x: 6724, y: 452}
      - {id: bn7tm2, prefab: coin, x: 6788, y: 452}
      - {id: jx6f2w, prefab: coin, x: 6852, y: 452}
      - {id: sfwx9s, prefab: checkpoint, x: 7076, y: 320, properties: {order: 6}}
      - {id: wnjstg, prefab: coin, x: 7172, y: 356}
      - {id: vwx5h6, prefab: coin, x: 7236, y: 356}
      - {id: pbnfst, prefab: coin, x: 7268, y: 356}
      - {id: tm78s7, prefab: coin, x: 7300, y: 356}
      - {id: n59t9j, prefab: coin, x: 7332, y: 356}
      - {id: bqw7kj, prefab: ammo2, x: 7364, y: 356}
      - {id: rnqk2d, prefab: coin, x: 7476, y: 156}
      - {id: sqvqs9, prefab: coin, x: 7524, y: 164}
      - {id: w6dmkd, prefab: coin, x: 7572, y: 204}
      - {id: f9mn7n, prefab: coin, x: 7796, y: 252}
      - {id: cmdtjm, prefab: coin, x: 7844, y: 260}
      - {id: btjddf, prefab: coin, x: 7892, y: 300}
      - {id: bhzdhm, prefab: flyer, x: 8194, y: 264, properties: {patrol: 48}}
      - {id: x5vc7h, prefab: crumble, x: 8224, y: 448}
      - {id: npjqqx, prefab: coin, x: 8244, y: 388}
      - {id: gf4fg2, prefab: spring, x: 8544, y: 496}
      - {id: j3jckb, prefab: coin, x: 8591, y: 290}
      - {id: p7v7km, prefab: coin, x: 8633, y: 237}
      - {id: cgck2f, prefab: coin, x: 8676, y: 212}
      - {id: rvz5z2, prefab: coin, x: 8719, y: 216}
      - {id: q4kr5p, prefab: coin, x: 8761, y: 248}
      - {id: h2n8gd, prefab: goal, x: 9120, y: 288}
  - name: Ember Chimney
    width: 140
    height: 68
    backdrop: "#5a1f24"
    music: caves
    settings:
      darkness: 35
    properties:
      subtitle: The only way out is up
    layers:
      - name: Distance
        solid: false
        opacity: 0.25
        parallax: 0.7
        tiles: |
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
          102*3 0*4 102*3 0*6 102*3 0*5 102*2 0*6 102*3 0*4 102*2 0*4 102*3 0*4 102*2 0*6 102*3 0*3 102*3 0*6 102*3 0*4 102*2 0*3 102*3 0*6 102*3 0*3 102*3 0*3 102*3 0*4 102*3 0*3 102*2 0*6 102*2 0*4 102*2 0*3
      - name: Scenery
        solid: false
        tiles: |
          0*140
          0*89 108*35 0*16
          0*89 108*2 0*31 108*2 0*16
          0*89 108*2 0*31 108*2 0*16
          0*89 108*2 0*31 108*2 0*16
          0*30 108*6 0*2 108*5 0*32 108*10 0*4 108*2 0*31 108*16 0*2
          0*30 108*6 0*2 108*5 0*32 108*10 0*4 108*2 0*31 108*16 0*2
          0*30 108*6 0*2 108*5 0*32 108*10 0*4 108*2 0*31 108*16 0*2
          0*30 108*6 0*2 108*5 0*32 108*10 0*4 108*2 0*31 108*16 0*2
          0*30 108*6 0*2 108*7 0*28 108*12 0*4 108*2 0*32 108*15 0*2
          0*30 108*28 0*3 108*33 0*4 108*4 0*4 108*4 0*4 108*4 0*5 108*15 0*2
          0*30 108*28 0*3 108*33 0*4 108*4 0*4 108*4 0*4 108*4 0*5 108*15 0*2
          0*30 108*28 0*3 108*33 0*4 108*4 0*4 108*4 0*4 108*4 0*5 108*15 0*2
          0*30 108*4 0*7 108*5 0*4 108*8 0*3 108*8 0*4 108*4 0*13 108*4 0*4 108*4 0*4 108*4 0*4 108*4 0*22
          0*30 108*4 0*7 108*5 0*4 108*8 0*3 108*8 0*4 108*4 0*13 108*4 0*4 108*4 0*4 108*4 0*4 108*4 0*22
          0*30 108*4 0*7 108*5 0*4 108*8 0*3 108*8 0*4 108*4 0*13 108*4 0*4 108*4 0*4 108*4 0*4 108*4 0*22
          0*30 108*4 0*7 108*5 0*4 108*8 0*3 108*8 0*4 108*4 0*13 108*4 0*4 108*4 0*4 108*4 0*4 108*4 0*22
          0*3 108*15 0*12 108*4 0*7 108*5 0*4 108*8 0*3 108*8 0*4 108*4 0*13 108*4 0*4 108*4 0*4 108*4 0*4 108*4 0*22
          0*3 108*15 0*12 108*4 0*106
          0*3 108*15 0*12 108*4 0*106
          0*3 108*15 0*12 108*4 0*106
          0*3 108*15 0*12 108*4 0*106
          0*3 108*19 0*8 108*4 0*106
          0*12 108*10 0*8 108*4 0*106
          0*12 108*10 0*8 108*4 0*106
          0*12 108*10 0*8 108*32 0*24 108*13 0*41
          0*12 108*10 0*8 108*32 0*24 108*13 0*41
          0*12 108*10 0*8 108*32 0*24 108*13 0*41
          0*12 108*10 0*8 108*32 0*24 108*13 0*41
          0*12 108*52 0*20 108*15 0*41
          0*12 108*87 0*41
          0*12 108*87 0*41
          0*15 108*7 0*40 108*5 0*5 108*6 0*5 108*4 0*8 108*4 0*41
          0*15 108*7 0*40 108*5 0*5 108*6 0*5 108*4 0*8 108*4 0*41
          0*15 108*7 0*40 108*25 0*8 108*4 0*41
          0*15 108*7 0*40 108*25 0*8 108*4 0*41
          0*62 108*25 0*8 108*4 0*41
          0*95 108*8 0*37
          0*95 108*8 0*37
          0*95 108*8 0*37
          0*95 108*4 0*41
          0*95 108*4 0*41
          0*63 108*3 0*24 108*9 0*41
          0*63 108*3 0*24 108*9 0*41
          0*63 108*3 0*24 108*9 0*41
          0*24 108*42 0*24 108*9 0*41
          0*24 108*42 0*24 108*9 0*41
          0*24 108*42 0*24 108*9 0*41
          0*18 108*50 0*20 108*11 0*41
          0*18 108*81 0*41
          0*18 108*51 0*4 108*4 0*4 108*4 0*4 108*10 0*41
          0*24 108*4 0*7 108*4 0*5 108*6 0*15 108*4 0*4 108*4 0*4 108*4 0*4 108*2 0*49
          0*24 108*4 0*7 108*4 0*5 108*6 0*15 108*4 0*4 108*4 0*4 108*4 0*4 108*2 0*49
          0*24 108*4 0*7 108*4 0*5 108*6 0*15 108*4 0*4 108*4 0*4 108*4 0*4 108*2 0*49
          0*24 108*4 0*37 108*4 0*4 108*4 0*4 108*4 0*4 108*2 0*49
          0*24 108*4 0*112
          0 108*14 0*4 108*4 0 108*4 0*112
          0 108*14 0*4 108*4 0 108*4 0*112
          0 108*14 0*4 108*4 0 108*4 0*112
          0 108*14 0*4 108*4 0 108*4 0*112
          0 108*14 0*4 108*9 0*112
          0 108*27 0*112
          0 108*27 0*112
          0*140
          0*140
          0*140
          0*140
          0*140
      - name: Pillars
        solid: false
        opacity: 0.22
        tiles: |
          0*140
          0*92 102 0*47
          0*140
          0*140
          0*140
          0*32 102 0*8 102 0*37 102 0*46 102 0*9 102 0*3
          0*32 102 0*8 102 0*37 102 0*46 102 0*9 102 0*3
          0*32 102 0*8 102 0*37 102 0*46 102 0*9 102 0*3
          0*32 102 0*8 102 0*37 102 0*46 102 0*9 102 0*3
          0*32 102 0*8 102 0*37 102 0*46 102 0*9 102 0*3
          0*32 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*22 102 0*8 102 0*3 102 0*33 102 0*9 102 0*3
          0*32 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*22 102 0*8 102 0*3 102 0*33 102 0*9 102 0*3
          0*32 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*22 102 0*8 102 0*3 102 0*33 102 0*9 102 0*3
          0*32 102 0*8 102 0*11 102 0*2 102 0*35 102 0*47
          0*32 102 0*8 102 0*11 102 0*2 102 0*35 102 0*47
          0*32 102 0*8 102 0*11 102 0*2 102 0*35 102 0*47
          0*32 102 0*8 102 0*11 102 0*2 102 0*35 102 0*47
          0*7 102 0*24 102 0*8 102 0*11 102 0*2 102 0*35 102 0*47
          0*7 102 0*24 102 0*107
          0*7 102 0*24 102 0*107
          0*7 102 0*24 102 0*107
          0*7 102 0*24 102 0*107
          0*7 102 0*13 102 0*10 102 0*107
          0*21 102 0*10 102 0*107
          0*21 102 0*10 102 0*107
          0*21 102 0*10 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*3 102 0*27 102 0*3 102 0*47
          0*21 102 0*10 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*3 102 0*27 102 0*3 102 0*47
          0*21 102 0*10 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*3 102 0*27 102 0*3 102 0*47
          0*21 102 0*10 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*3 102 0*27 102 0*3 102 0*47
          0*21 102 0*10 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*3 102 0*27 102 0*3 102 0*47
          0*21 102 0*10 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*3 102 0*18 102 0*8 102 0*3 102 0*47
          0*21 102 0*10 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*3 102 0*18 102 0*8 102 0*3 102 0*47
          0*21 102 0*118
          0*21 102 0*118
          0*21 102 0*57 102 0*60
          0*21 102 0*57 102 0*60
          0*79 102 0*60
          0*140
          0*140
          0*140
          0*140
          0*140
          0*92 102 0*47
          0*92 102 0*47
          0*92 102 0*47
          0*32 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*3 102 0*31 102 0*47
          0*32 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*3 102 0*31 102 0*47
          0*32 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*3 102 0*31 102 0*47
          0*32 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*3 102 0*27 102 0*3 102 0*47
          0*32 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*3 102 0*18 102 0*8 102 0*3 102 0*47
          0*32 102 0*4 102 0*3 102 0*6 102 0*4 102 0*2 102 0*3 102 0*31 102 0*47
          0*37 102 0*10 102 0*91
          0*37 102 0*10 102 0*91
          0*37 102 0*10 102 0*91
          0*140
          0*140
          0*7 102 0*13 102 0*118
          0*7 102 0*13 102 0*118
          0*7 102 0*13 102 0*118
          0*7 102 0*13 102 0*118
          0*7 102 0*13 102 0*118
          0*7 102 0*13 102 0*118
          0*7 102 0*13 102 0*118
          0*140
          0*140
          0*140
          0*140
          0*140
      - name: Decoration
        solid: false
        tiles: |
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*49 111 0*80 110 0*3 110 0*5
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*33 111 0*17 111 0*39 111 0*48
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
      - name: Ground
        tiles: |
          101*140
          101*89 0*35 101*16
          101*89 0*35 101*16
          101*89 0*35 101*16
          101*89 0*21 102*4 0*10 101*16
          101*30 0*6 102*2 0*47 102*4 0*5 102*4 0*12 102*4 0*24 101*2
          101*30 0*6 102*2 0*47 102*4 0*5 102*4 0*12 102*4 0*24 101*2
          101*30 0*6 102*2 0*47 102*4 0*5 102*4 0*12 102*4 0*24 101*2
          101*30 0*6 102*2 0*47 102*4 0*5 102*4 0*12 102*4 0*24 101*2
          101*30 0*6 102*2 0*47 102*4 0*5 102*4 0*12 102*4 0*4 102*5 0*15 101*2
          101*30 0*28 102*3 0*33 102*4 0*4 102*4 0*4 102*4 0*4 102*5 0*15 101*2
          101*30 0*28 102*3 0*33 102*4 0*4 102*4 0*4 102*4 0*4 102*5 0*15 101*2
          101*30 0*28 102*3 0*33 102*4 0*4 102*4 0*4 102*4 0*4 102*5 0*15 101*2
          101*30 0*4 101*7 0*5 102*4 0*8 102*3 0*8 102*4 0*4 101*13 0*4 102*4 0*4 102*4 0*4 102*4 0*4 102*22
          101*30 0*4 101*7 0*5 102*4 0*8 102*3 0*8 102*4 0*4 101*13 0*4 102*4 0*4 102*4 0*4 102*4 0*4 102*22
          101*30 0*4 101*7 0*5 102*4 0*8 102*3 0*8 102*4 0*4 101*13 0*4 102*4 0*4 102*4 0*4 102*4 0*4 102*5 101*17
          101*30 0*4 101*7 0*5 102*4 0*8 102*3 0*8 102*4 0*4 101*13 0*4 102*4 0*4 102*4 0*4 102*4 0*4 102*5 101*17
          101*3 0*15 101*12 0*4 101*7 0*5 102*4 0*8 102*3 0*8 102*4 0*4 101*13 0*4 102*4 0*4 102*4 0*4 102*4 0*4 102*5 101*17
          101*3 0*15 101*12 0*4 101*106
          101*3 0*15 101*12 0*4 101*106
          101*3 0*15 101*12 0*4 101*106
          101*3 0*15 101*12 103*4 101*106
          101*3 0*19 101*8 0*4 101*106
          101*12 0*10 101*8 0*4 101*106
          101*12 0*10 101*8 0*4 101*106
          101*12 0*10 101*8 0*69 101*41
          101*12 0*10 101*8 0*69 101*41
          101*12 0*10 101*8 0*69 101*41
          101*12 0*10 101*8 0*69 101*41
          101*12 0*87 101*41
          101*12 0*87 101*41
          101*12 0*87 101*41
          101*12 102*3 0*3 103*4 101*40 0*5 102*5 0*6 102*5 0*4 101*8 0*4 101*41
          101*12 102*3 0*7 101*40 0*5 102*5 0*6 102*5 0*4 101*8 0*4 101*41
          101*12 102*3 0*7 101*40 0*25 101*8 0*4 101*41
          101*12 102*3 0*7 101*40 0*25 101*8 0*4 101*41
          101*62 0*25 101*8 0*4 101*41
          101*95 0*8 101*37
          101*95 0*8 101*37
          101*95 0*8 101*37
          101*95 103*4 101*41
          101*95 0*4 101*41
          101*63 0*36 101*41
          101*63 0*36 101*41
          101*63 0*36 101*41
          101*24 0*75 101*41
          101*24 0*75 101*41
          101*24 0*75 101*41
          101*18 0*81 101*41
          101*18 0*81 101*41
          101*18 0*51 102*4 0*4 102*4 0*4 102*4 0*10 101*41
          101*24 0*4 101*7 0*4 101*5 0*6 101*15 0*4 102*4 0*4 102*4 0*4 102*4 0*2 101*49
          101*24 0*4 101*7 0*4 101*5 0*6 101*15 0*4 102*4 0*4 102*4 0*4 102*4 0*2 101*49
          101*24 0*4 101*7 0*4 101*5 0*6 101*15 0*4 102*4 0*4 102*4 0*4 102*4 0*2 101*49
          101*24 0*4 101*37 0*4 102*4 0*4 102*4 0*4 102*4 0*2 101*49
          101*24 0*4 101*112
          101 0*14 102*4 0*4 101 0*4 101*112
          101 0*14 102*4 0*4 101 0*4 101*112
          101 0*14 102*4 0*4 101 0*4 101*112
          101 0*14 102*4 0*4 101 0*4 101*112
          101 0*14 102*4 0*9 101*112
          101 0*27 101*112
          101 0*27 101*112
          101*140
          101*140
          101*140
          101*140
          101*140
      - name: Stones
        solid: false
        opacity: 0.4
        tiles: |
          0*140
          0*18 102*2 0*38 102 0*81
          0*58 102 0*13 102 0*67
          0*5 102*3 0*54 102*3 0*64 102*3 0*8
          0*5 102*3 0*132
          0*27 102*2 0*111
          0*11 102*3 0*126
          0*140
          0*23 102 0*116
          0*8 102 0*131
          0*140
          0*3 102*2 0*20 102 0*114
          0*12 102*3 0*125
          0*12 102*3 0*125
          0*87 102*2 0*51
          0*140
          0*134 102 0*5
          0*21 102*3 0*59 102*2 0*40 102*3 0*12
          0*21 102*3 0*101 102*3 0*12
          0*40 102 0*99
          0*76 102*2 0*13 102 0*15 102 0*29 102 0*2
          0*76 102*2 0*18 102 0*3 102 0*13 102*3 0*20 102 0*2
          0*44 102 0*7 102*2 0*46 102 0*39
          0*25 102*3 0*38 102*3 0*71
          0 102*3 0*6 102 0*14 102*3 0*79 102*2 0*31
          0*10 102 0*89 102 0*29 102*2 0*3 102*2 0*3
          0*100 102 0*29 102*2 0*3 102*2 0*3
          0*28 102 0*111
          0*109 102*3 0*28
          0*7 102*3 0*92 102*2 0*5 102*3 0*28
          0*124 102 0*15
          0*124 102 0*15
          0*5 102*3 0*121 102*2 0*9
          0*35 102*2 0*7 102*2 0*89 102*2 0*3
          0*54 102*3 0*83
          0*140
          0*35 102 0*104
          0*35 102 0*52 102 0*4 102 0*23 102 0*13 102 0*8
          0*26 102*2 0*20 102*2 0*7 102*3 0*21 102 0*23 102 0*6 102 0*27
          0*6 102*2 0*40 102*2 0*19 102*3 0*68
          0*75 102*2 0*63
          0*26 102 0*101 102 0*11
          0*128 102 0*8 102*2 0
          0*45 102*3 0*57 102*3 0*5 102*3 0*21 102*2 0
          0*10 102 0*94 102*3 0*32
          0*140
          0*112 102*2 0*26
          0*100 102*2 0*28 102 0*9
          0*14 102*2 0*84 102*2 0*28 102 0*9
          0 102*3 0*3 102*2 0*131
          0 102*3 0*3 102*2 0*101 102 0*7 102*3 0*19
          0*118 102*3 0*19
          0*136 102 0*3
          0*96 102 0*6 102*3 0*19 102 0*10 102 0*3
          0*60 102*2 0*78
          0*49 102*2 0*4 102*2 0*3 102*2 0*52 102*3 0*23
          0*31 102*3 0*21 102*2 0*40 102*2 0*41
          0*41 102*3 0*82 102*2 0*4 102 0*7
          0*41 102*3 0*37 102 0*8 102*2 0*34 102*2 0*4 102 0*7
          0*62 102*3 0*7 102*3 0*15 102*2 0*48
          0*55 102*3 0*14 102*3 0*65
          0*44 102*2 0*80 102*2 0*12
          0*44 102*2 0*20 102 0*27 102*3 0*43
          0*82 102*2 0*28 102*3 0*25
          0*51 102*2 0*34 102 0*39 102*2 0*11
          0*5 102 0*8 102 0*7 102*2 0*5 102 0*13 102 0*20 102 0*62 102*2 0*11
          0*29 102 0*3 102*3 0*28 102 0*34 102*2 0*33 102*3 0*3
          0*140
      - name: Lava
        properties:
          medium: lava
        tiles: |
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*41 114*5 0*4 114*8 0*3 114*8 0*4 114*4 0*13 114*4 0*4 114*4 0*4 114*4 0*4 114*4 0*22
          0*41 114*5 0*4 114*8 0*3 114*8 0*4 114*4 0*13 114*4 0*4 114*4 0*4 114*4 0*4 114*4 0*22
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*15 114*7 0*118
          0*15 114*7 0*40 114*25 0*53
          0*62 114*25 0*53
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*35 114*4 0*5 114*6 0*90
          0*35 114*4 0*5 114*6 0*15 114*4 0*4 114*4 0*4 114*4 0*4 114*2 0*49
          0*65 114*4 0*4 114*4 0*4 114*4 0*4 114*2 0*49
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
      - name: Secrets
        solid: false
        front: true
        fades: true
        tiles: |
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*99 101*5 0*36
          0*99 101*5 0*36
          0*99 101*5 0*36
          0*99 101*5 0*36
          0*101 101*3 0*36
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*17 101*7 0*116
          0*17 101*7 0*116
          0*17 101*7 0*116
          0*17 101*7 0*116
          0*17 101*5 0*118
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
          0*140
    objects:
      - {id: zt2jfp, prefab: spawn, x: 164, y: 1972}
      - {id: qhqfbk, prefab: spawn, x: 132, y: 1972}
      - {id: x9k4mc, prefab: spawn, x: 100, y: 1972}
      - {id: pfr46f, prefab: spawn, x: 68, y: 1972}
      - {id: khhdzg, prefab: wall-jump, x: 532, y: 1988}
      - {id: jnwmw6, prefab: coin, x: 292, y: 1988}
      - {id: dhvswm, prefab: coin, x: 356, y: 1988}
      - {id: bpqhw2, prefab: coin, x: 420, y: 1988}
      - {id: smh3j7, prefab: sign, x: 704, y: 1984, properties: {text: Now you can jump off walls. Go from one to the other.}}
      - {id: ckmdnf, prefab: coin, x: 820, y: 1636}
      - {id: bqz3gg, prefab: coin, x: 820, y: 1700}
      - {id: vmj9sq, prefab: coin, x: 820, y: 1764}
      - {id: mq6j8k, prefab: coin, x: 820, y: 1828}
      - {id: t522hp, prefab: coin, x: 820, y: 1892}
      - {id: hpb52s, prefab: checkpoint, x: 964, y: 1568, properties: {order: 1}}
      - {id: bc7s8f, prefab: coin, x: 772, y: 1572}
      - {id: bnhn93, prefab: coin, x: 580, y: 1604}
      - {id: jh67wv, prefab: coin, x: 612, y: 1604}
      - {id: dx7bft, prefab: coin, x: 644, y: 1604}
      - {id: tv6576, prefab: coin, x: 676, y: 1604}
      - {id: pncbtr, prefab: coin, x: 708, y: 1604}
      - {id: ct3kpf, prefab: coin, x: 1132, y: 1540}
      - {id: m8nvcb, prefab: coin, x: 1172, y: 1524}
      - {id: b6k5mv, prefab: coin, x: 1212, y: 1540}
      - {id: qzhpmd, prefab: coin, x: 1436, y: 1540}
      - {id: rhvw8r, prefab: coin, x: 1492, y: 1524}
      - {id: hnhrwj, prefab: coin, x: 1548, y: 1540}
      - {id: p2vj6z, prefab: hopper, x: 1762, y: 1604, properties: {patrol: 64}}
      - {id: qgbrkf, prefab: checkpoint, x: 1956, y: 1568, properties: {order: 2}}
      - {id: k72tsb, prefab: sign, x: 2016, y: 1600, properties: {text: "Saws keep to their tracks. Wait, then go."}}
      - {id: k6rdtn, prefab: coin, x: 2244, y: 1540}
      - {id: qk4ddt, prefab: coin, x: 2276, y: 1540}
      - {id: hz2fct, prefab: coin, x: 2500, y: 1540}
      - {id: hk2275, prefab: coin, x: 2532, y: 1540}
      - {id: zzv4mh, prefab: coin, x: 2756, y: 1540}
      - {id: nv6gqw, prefab: coin, x: 2788, y: 1540}
      - {id: xkdxd3, prefab: saw, x: 2380, y: 1624, properties: {path: "0,-224", travel-ticks: 100}}
      - {id: r2zpts, prefab: saw, x: 2636, y: 1624, properties: {head-start: 100, path: "0,-224", travel-ticks: 100}}
      - {id: ssrfqk, prefab: checkpoint, x: 2980, y: 1568, properties: {order: 3}}
      - {id: d55frf, prefab: coin, x: 3092, y: 1060}
      - {id: hjh88g, prefab: coin, x: 3092, y: 1156}
      - {id: d9n57p, prefab: coin, x: 3092, y: 1252}
      - {id: s7nwjr, prefab: coin, x: 3092, y: 1348}
      - {id: ndvn72, prefab: coin, x: 3092, y: 1444}
      - {id: v3gfcp, prefab: checkpoint, x: 2916, y: 960, properties: {order: 4}}
      - {id: qcq39p, prefab: meat, x: 2852, y: 996}
      - {id: dbbt2x, prefab: coin, x: 3140, y: 1252}
      - {id: cj83fw, prefab: coin, x: 3172, y: 1252}
      - {id: jxfzmn, prefab: coin, x: 3204, y: 1252}
      - {id: jcb7qt, prefab: coin, x: 3236, y: 1252}
      - {id: b5fh9n, prefab: coin, x: 3268, y: 1252}
      - {id: zmpvn9, prefab: coin, x: 3204, y: 1220}
      - {id: jdhpzb, prefab: coin, x: 3236, y: 1220}
      - {id: ngt9fm, prefab: crumble, x: 2352, y: 1024}
      - {id: pb9rnv, prefab: saw, x: 2652, y: 984, properties: {loops: true, path: "-192,0 -192,96 0,96", travel-ticks: 260}}
      - {id: tqjkww, prefab: saw, x: 2300, y: 984, properties: {head-start: 130, loops: true, path: "-192,0 -192,96 0,96", travel-ticks: 260}}
      - {id: b8pk24, prefab: coin, x: 2532, y: 932}
      - {id: ngkkqg, prefab: coin, x: 2596, y: 932}
      - {id: frn93w, prefab: coin, x: 2180, y: 932}
      - {id: mk6ksw, prefab: coin, x: 2244, y: 932}
      - {id: kq5gk4, prefab: checkpoint, x: 1828, y: 960, properties: {order: 5}}
      - {id: t22cn3, prefab: shooter, x: 1474, y: 988}
      - {id: mj5fdw, prefab: sign, x: 864, y: 992, properties: {text: The yellow key is past the fire. One wall is enough to climb.}}
      - {id: c2nxh5, prefab: coin, x: 404, y: 772}
      - {id: cd9p33, prefab: coin, x: 404, y: 836}
      - {id: gkgsxh, prefab: coin, x: 404, y: 900}
      - {id: mb4ksf, prefab: coin, x: 404, y: 964}
      - {id: t6r8c6, prefab: key, x: 164, y: 708, properties: {colour: yellow}}
      - {id: k2bdqs, prefab: light, x: 164, y: 708}
      - {id: cwqcs9, prefab: checkpoint, x: 772, y: 960, properties: {order: 6}}
      - {id: djddgs, prefab: coin, x: 1156, y: 996}
      - {id: tdgvzj, prefab: coin, x: 1220, y: 996}
      - {id: fq98xk, prefab: coin, x: 1284, y: 996}
      - {id: c46p3f, prefab: coin, x: 1348, y: 996}
      - {id: nsbcbx, prefab: coin, x: 1012, y: 452}
      - {id: nmhwrc, prefab: coin, x: 1012, y: 548}
      - {id: hmvxdv, prefab: coin, x: 1012, y: 644}
      - {id: kdgmqr, prefab: coin, x: 1012, y: 740}
      - {id: gfrjdj, prefab: coin, x: 1012, y: 836}
      - {id: j28b3c, prefab: checkpoint, x: 1252, y: 352, properties: {order: 7}}
      - {id: kpcbpj, prefab: crumble, x: 1696, y: 416}
      - {id: q5nmzs, prefab: crumble, x: 2048, y: 384}
      - {id: x5zt34, prefab: flyer, x: 2178, y: 232, properties: {patrol: 48}}
      - {id: frh7xt, prefab: coin, x: 1524, y: 356}
      - {id: qmshz5, prefab: coin, x: 1716, y: 356}
      - {id: cxq2k6, prefab: coin, x: 1892, y: 260}
      - {id: bp2xqm, prefab: coin, x: 2068, y: 324}
      - {id: mx8wp9, prefab: coin, x: 2260, y: 356}
      - {id: tjrnnf, prefab: lock, x: 1152, y: 320, properties: {colour: yellow}}
      - {id: tmttg3, prefab: meat, x: 2628, y: 388}
      - {id: nrktgw, prefab: sign, x: 1088, y: 384, properties: {text: "No key? Drop back down, and go left."}}
      - {id: j8pc6q, prefab: checkpoint, x: 2756, y: 352, properties: {order: 8}}
      - {id: vprgvs, prefab: coin, x: 3044, y: 132}
      - {id: nt3xkm, prefab: coin, x: 3076, y: 132}
      - {id: n298xz, prefab: light, x: 2948, y: 484, properties: {colour: "#ff7a3d"}}
      - {id: k8b5h5, prefab: coin, x: 3300, y: 292}
      - {id: kmk986, prefab: coin, x: 3332, y: 292}
      - {id: h9f4pr, prefab: light, x: 3204, y: 484, properties: {colour: "#ff7a3d"}}
      - {id: vp2n3d, prefab: coin, x: 3556, y: 100}
      - {id: c8n38j, prefab: coin, x: 3588, y: 100}
      - {id: fbh7qr, prefab: light, x: 3460, y: 484, properties: {colour: "#ff7a3d"}}
      - {id: fzktqf, prefab: coin, x: 3812, y: 260}
      - {id: cr5rx7, prefab: coin, x: 3844, y: 260}
      - {id: qtzcqz, prefab: light, x: 3716, y: 484, properties: {colour: "#ff7a3d"}}
      - {id: vnmxxr, prefab: coin, x: 2980, y: 196}
      - {id: vx3mfn, prefab: coin, x: 2980, y: 260}
      - {id: ht46fm, prefab: coin, x: 2980, y: 324}
      - {id: gs73nf, prefab: coin, x: 3492, y: 164}
      - {id: xvxrvz, prefab: coin, x: 3492, y: 228}
      - {id: kf32ks, prefab: coin, x: 3492, y: 292}
      - {id: twfvvn, prefab: coin, x: 3161, y: 141}
      - {id: t38gdp, prefab: coin, x: 3215, y: 194}
      - {id: xxsbf2, prefab: coin, x: 3673, y: 109}
      - {id: gzzcdw, prefab: coin, x: 3727, y: 162}
      - {id: q5x3rc, prefab: saw, x: 3180, y: 440, properties: {path: "0,-224", travel-ticks: 110}}
      - {id: xpfshc, prefab: saw, x: 3692, y: 440, properties: {path: "0,-256", travel-ticks: 110}}
      - {id: cnb34z, prefab: sign, x: 4096, y: 384, properties: {text: The Baron's back door. Press Up.}}
      - {id: q6h5tt, prefab: door, x: 4224, y: 360, properties: {target: trrjth}}
      - {id: c49f7b, prefab: torch, x: 232, y: 1888}
      - {id: f6h57g, prefab: torch, x: 680, y: 1888}
      - {id: s47bd2, prefab: torch, x: 1032, y: 1504}
      - {id: r9t4t4, prefab: torch, x: 1320, y: 1504}
      - {id: qdr4dp, prefab: torch, x: 1704, y: 1504}
      - {id: ds2dbm, prefab: torch, x: 1928, y: 1504}
      - {id: bpj9bg, prefab: torch, x: 2952, y: 1504}
      - {id: mgdhxh, prefab: torch, x: 808, y: 928}
      - {id: gjxkfr, prefab: torch, x: 1192, y: 896}
      - {id: m4xwc9, prefab: torch, x: 1544, y: 896}
      - {id: zs2tm3, prefab: torch, x: 1800, y: 896}
      - {id: kdz8c3, prefab: torch, x: 2824, y: 896}
      - {id: rj5xpt, prefab: torch, x: 1256, y: 288}
      - {id: wq9nv2, prefab: torch, x: 2536, y: 288}
      - {id: mhqzvz, prefab: torch, x: 4040, y: 288}
      - {id: n3tk6j, prefab: torch, x: 4360, y: 288}
      - {id: k56dcf, prefab: torch, x: 296, y: 608}
      - {id: j59w65, prefab: torch, x: 488, y: 608}
      - {id: qtzkg4, prefab: torch, x: 776, y: 1760}
      - {id: rcpbrk, prefab: torch, x: 3048, y: 1120}
      - {id: xmskc4, prefab: torch, x: 968, y: 544}
      - {id: wn3scr, prefab: light, x: 1172, y: 1636, properties: {colour: "#ff7a3d"}}
      - {id: f24tth, prefab: light, x: 1492, y: 1636, properties: {colour: "#ff7a3d"}}
      - {id: xqqxzg, prefab: light, x: 2148, y: 1668, properties: {colour: "#ff7a3d"}}
      - {id: mngk25, prefab: light, x: 2404, y: 1668, properties: {colour: "#ff7a3d"}}
      - {id: cghk7q, prefab: light, x: 2660, y: 1668, properties: {colour: "#ff7a3d"}}
      - {id: djstgd, prefab: light, x: 2852, y: 1668, properties: {colour: "#ff7a3d"}}
      - {id: h5vdmd, prefab: light, x: 2052, y: 1092, properties: {colour: "#ff7a3d"}}
      - {id: v3nhd2, prefab: light, x: 2372, y: 1092, properties: {colour: "#ff7a3d"}}
      - {id: qcjtjp, prefab: light, x: 2724, y: 1092, properties: {colour: "#ff7a3d"}}
      - {id: k4tv4h, prefab: light, x: 548, y: 1060, properties: {colour: "#ff7a3d"}}
      - {id: mv7hjx, prefab: light, x: 1380, y: 484, properties: {colour: "#ff7a3d"}}
      - {id: zw8hvn, prefab: light, x: 1700, y: 484, properties: {colour: "#ff7a3d"}}
      - {id: nthfnh, prefab: light, x: 2052, y: 484, properties: {colour: "#ff7a3d"}}
      - {id: zsdpzb, prefab: light, x: 2372, y: 484, properties: {colour: "#ff7a3d"}}
  - name: Blastwick Keep
    width: 258
    height: 30
    backdrop: castle
    music: boss
    properties:
      subtitle: The end of the fuse
    layers:
      - name: Scenery
        solid: false
        tiles: |
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*37 108*4 0*217
          0*37 108*4 0*217
          0*31 108*10 0*217
          0*31 108*12 0 108*2 0 108*2 0 108*2 0 108*2 0 108*2 0 108*2 0*24 108*2 0 108*2 0 108*2 0 108*2 0 108*2 0 108*2 0*109 108*24 0*23
          0*31 108*31 0*23 108*18 0*96 108*11 0 108*3 0 108*7 0*2 108*7 0 108*3 0*23
          0*37 108*4 0*19 108*8 0*4 108*13 0*16 108*4 0*94 108*11 0 108*2 0*3 108*5 0*4 108*5 0*3 108*2 0*23
          0*37 108*4 0*19 108*8 0*4 108*13 0*16 108*4 0*94 108*11 0 108*2 0*3 108*5 0*4 108*5 0*3 108*2 0*23
          0 108*40 0*19 108*8 0*4 108*13 0*16 108*4 0*94 108*11 0 108*2 0*3 108*5 0*4 108*5 0*3 108*2 0*23
          0 108*8 0 108*10 0 108*10 0 108*9 0*19 108*8 0*4 108*13 0*16 108*4 0*94 108*4 0*8 108*24 0*23
          0 108*7 0*3 108*8 0*3 108*8 0*3 108*8 0*19 108*8 0*4 108*13 0*16 108*16 0*7 108*66 0*2 108*11 0*8 108*24 0*23
          0 108*7 0*3 108*8 0*3 108*8 0*3 108*8 0*60 108*11 0 108*4 0*7 108*3 0 108*9 0 108*8 0 108*8 0 108*14 0 108*5 0 108*9 0 108*3 0*2 108*11 0*8 108*24 0*23
          0 108*7 0*3 108*8 0*3 108*8 0*3 108*8 0*57 108*13 0*3 108*3 0*7 108*2 0*3 108*7 0*3 108*6 0*3 108*6 0*3 108*12 0*3 108*3 0*3 108*7 0*3 108*2 0*2 108*11 0*8 108*24 0*23
          0 108*40 0*57 108*13 0*3 108*3 0*7 108*2 0*3 108*7 0*3 108*6 0*3 108*6 0*3 108*12 0*3 108*3 0*3 108*7 0*3 108*2 0*2 108*11 0*8 108*24 0*23
          0 108*40 0*50 108*20 0*3 108*3 0*7 108*2 0*3 108*7 0*3 108*6 0*3 108*6 0*3 108*12 0*3 108*3 0*3 108*7 0*3 108*15 0*8 108*28 0*19
          0 108*40 0*50 108*26 0*7 108*79 0*8 108*28 0*19
          0 108*40 0*50 108*26 0*7 108*56 0 108*22 0*8 108*28 0*19
          0*110 108*7 0*7 108*7 0*127
          0*110 108*7 0*7 108*7 0*127
          0*110 108*7 0*7 108*7 0*127
          0*110 108*21 0*127
          0*110 108*21 0*127
          0*110 108*21 0*127
          0*258
          0*258
      - name: Pillars
        solid: false
        opacity: 0.22
        tiles: |
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*217 101 0*10 101 0*29
          0*217 101 0*10 101 0*29
          0*217 101 0*10 101 0*29
          0*217 101 0*10 101 0*29
          0*6 101 0*6 101 0*9 101 0*10 101 0*182 101 0*10 101 0*29
          0*6 101 0*6 101 0*9 101 0*10 101 0*182 101 0*10 101 0*29
          0*6 101 0*6 101 0*9 101 0*10 101 0*74 101 0*23 101 0*16 101 0*10 101 0*4 101 0*6 101 0*19 101 0*23 101 0*10 101 0*29
          0*6 101 0*6 101 0*9 101 0*10 101 0*74 101 0*23 101 0*16 101 0*10 101 0*4 101 0*6 101 0*19 101 0*23 101 0*10 101 0*29
          0*6 101 0*6 101 0*9 101 0*10 101 0*74 101 0*23 101 0*16 101 0*10 101 0*4 101 0*6 101 0*19 101 0*23 101 0*10 101 0*29
          0*6 101 0*6 101 0*9 101 0*10 101 0*74 101 0*23 101 0*16 101 0*10 101 0*4 101 0*6 101 0*19 101 0*23 101 0*10 101 0*29
          0*6 101 0*6 101 0*9 101 0*10 101 0*74 101 0*23 101 0*16 101 0*10 101 0*4 101 0*6 101 0*19 101 0*23 101 0*10 101 0*29
          0*6 101 0*6 101 0*9 101 0*10 101 0*74 101 0*23 101 0*16 101 0*10 101 0*4 101 0*6 101 0*19 101 0*23 101 0*10 101 0*29
          0*6 101 0*6 101 0*9 101 0*10 101 0*74 101 0*23 101 0*16 101 0*10 101 0*4 101 0*6 101 0*19 101 0*23 101 0*10 101 0*29
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
      - name: Decoration
        solid: false
        tiles: |
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*45 110 0*11 110 0*32 110 0*8 110 0*158
          0*258
          0*258
          0*209 110 0*48
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0 110 0*11 110 0*21 110 0*156 110 0*23 110 0*12 110 0*10 10 0*6 9 0*7 110 9 0
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
      - name: Ground
        tiles: |
          102*37 0*68 102*134 0*19
          102*37 0*68 102*134 0*19
          102*37 0*68 102*134 0*19
          102*37 0*68 102*134 0*19
          102*37 0*68 102*134 0*19
          102*37 0*68 102*134 0*19
          102*37 0*68 102*134 0*19
          102*37 0*68 102*134 0*19
          102*31 0*17 103*3 0*54 102*134 0*19
          102*31 0*74 102*106 0*24 102*4 0*19
          102*31 0*37 102*4 0*33 102*94 0*11 102 0*24 102*4 0*19
          102*37 0*4 102*19 0*8 102*4 0*13 102*16 0*4 102*94 0*11 102 0*24 102*4 0*19
          102*37 0*4 102*19 0*8 102*4 0*13 102*16 0*4 102*94 0*11 102 0*24 102*4 0*19
          102 0*40 102*19 0*8 102*4 0*13 102*16 0*4 102*94 0*11 102 0*24 102*4 0*19
          102 0*40 102*19 0*8 102*4 0*13 102*16 0*4 102*94 103*2 0 103 102*8 0*24 102*4 0*19
          102 0*40 102*19 0*8 102*4 0*13 102*16 0*16 102*7 0*66 102*2 0*11 102*8 0*24 102*4 0*19
          102 0*40 102*60 0*16 102*7 0*66 102*2 0*11 102*8 0*24 102*4 0*19
          102 0*40 102*57 0*19 102*7 0*66 102*2 0*11 102*8 0*9 103*6 0*9 102*4 0*19
          102 0*14 103*4 0*6 103*4 0*12 102*57 0*19 102*7 0*15 103*5 0*37 103*3 0*6 102*2 0*11 102*8 103*4 0*16 103*4 102*4 0*19
          102 0*40 102*50 0*26 102*7 0*79 102*8 0*47
          102 0*40 102*50 0*26 102*7 0*79 102*8 0*47
          102 0*40 102*50 0*26 102*7 0*56 101 0*22 102*8 0*47
          101*110 0*7 102*7 0*7 101*4 115*13 101*2 116*12 101*5 117*2 101*70 1*19
          101*110 0*7 102*7 0*7 101*108 1*19
          101*110 0*7 102*7 0*7 101*108 1*19
          101*110 0*21 101*108 1*19
          101*110 0*21 101*108 1*19
          101*110 0*21 101*108 1*19
          101*239 1*19
          101*239 1*19
      - name: Stones
        solid: false
        opacity: 0.4
        tiles: |
          0*258
          0*22 101*3 0*105 101*3 0*29 101 0*55 101*2 0*38
          0*7 101*2 0*23 101*2 0*109 101*2 0*46 101*2 0*65
          0*12 101*3 0*17 101*2 0*74 101*2 0*13 101*3 0*11 101*3 0*11 101*3 0*12 101*2 0*6 101*3 0*14 101*2 0*6 101*3 0*56
          0*12 101*3 0*93 101*2 0*19 101 0*44 101*3 0*4 101*2 0*27 101 0*13 101*3 0*31
          0*25 101*2 0*102 101 0*85 101 0*19 101*3 0*20
          0*2 101*3 0*15 101 0*4 101*2 0*110 101 0*58 101*2 0*37 101*3 0*20
          0*20 101 0*94 101*2 0*20 101 0*7 101 0*9 101*2 0*101
          0*109 101*2 0*15 101 0*18 101 0*5 101 0*28 101*2 0*76
          0*5 101*2 0*102 101*2 0*15 101 0*36 101 0*12 101 0*3 101*2 0*76
          0*21 101 0*141 101 0*94
          0*119 101 0*10 101*2 0*6 101*3 0*117
          0*119 101 0*4 101 0*13 101*3 0*117
          0*52 101*2 0*56 101*3 0*47 101*2 0*20 101*2 0*74
          0*52 101*2 0*204
          0*91 101*3 0*164
          0*258
          0*86 101*2 0*170
          0*68 101 0*189
          0*60 101*3 0*143 101*3 0*49
          0*79 101*2 0*125 101*3 0*49
          0*258
          0*258
          0*12 108*3 0*3 108 0*11 108*2 0*4 108 0*29 108*2 0*149 108*3 0*38
          0*7 108*2 0*46 108 0*10 108*2 0*3 108*3 0*66 108 0*12 108 0*7 108*3 0*7 108*2 0*9 108*3 0*17 108*3 0*12 108*3 0*38
          0*55 108 0*15 108*3 0*22 108*2 0*35 108*2 0*26 108*3 0*30 108 0*33 108*2 0*3 108 0*24
          0*23 108*2 0*71 108*2 0*130 108*2 0*28
          0*36 108 0*5 108 0*41 108*3 0*5 108 0*79 108*3 0*40 108 0*42
          0*9 108 0*82 108 0*15 108 0*46 108 0*16 108*3 0*30 108*2 0*51
          0*258
      - name: Ladders
        properties:
          medium: ladder
        tiles: |
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*201 112 0*56
          0*201 112 0*56
          0*201 112 0*56
          0*201 112 0*56
          0*201 112 0*56
          0*201 112 0*56
          0*201 112 0*56
          0*201 112 0*56
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
      - name: Lava
        properties:
          medium: lava
        tiles: |
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*60 114*8 0*4 114*13 0*173
          0*60 114*8 0*4 114*13 0*173
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
      - name: Water
        front: true
        opacity: 0.75
        properties:
          medium: water
        tiles: |
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*110 113*7 0*7 113*7 0*127
          0*110 113*7 0*7 113*7 0*127
          0*110 113*21 0*127
          0*110 113*21 0*127
          0*110 113*21 0*127
          0*258
          0*258
      - name: Secrets
        solid: false
        front: true
        fades: true
        tiles: |
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*30 102*7 0*221
          0*30 102*7 0*221
          0*30 102*7 0*221
          0*30 102*7 0*221
          0*30 102*5 0*223
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*90 102*8 0*160
          0*90 102*8 0*160
          0*90 102*8 0*160
          0*90 102*8 0*160
          0*90 101*6 0*162
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
          0*258
    objects:
      - {id: trrjth, prefab: door, x: 96, y: 648}
      - {id: tt5b3g, prefab: spawn, x: 260, y: 660}
      - {id: p45npm, prefab: spawn, x: 228, y: 660}
      - {id: c7vh4z, prefab: spawn, x: 196, y: 660}
      - {id: hv2twd, prefab: spawn, x: 164, y: 660}
      - {id: hk9hjn, prefab: sign, x: 352, y: 672, properties: {text: "A knight blocks shots from the front. Get behind it!"}}
      - {id: jb55rp, prefab: knight, x: 705, y: 660}
      - {id: j2hsmw, prefab: coin, x: 516, y: 548}
      - {id: tmbkn7, prefab: coin, x: 548, y: 548}
      - {id: ndmb6n, prefab: coin, x: 836, y: 548}
      - {id: jnkngj, prefab: coin, x: 868, y: 548}
      - {id: zfhxs4, prefab: coin, x: 1236, y: 356}
      - {id: f98bsh, prefab: coin, x: 1236, y: 420}
      - {id: csdp65, prefab: coin, x: 1236, y: 484}
      - {id: p8r9rz, prefab: coin, x: 1236, y: 548}
      - {id: m6xhbb, prefab: coin, x: 1236, y: 612}
      - {id: xdj449, prefab: checkpoint, x: 1380, y: 288, properties: {order: 1}}
      - {id: j9c8mj, prefab: coin, x: 1188, y: 292}
      - {id: d34ft7, prefab: coin, x: 996, y: 324}
      - {id: r83w4c, prefab: coin, x: 1028, y: 324}
      - {id: mxm3dt, prefab: coin, x: 1060, y: 324}
      - {id: kc6p23, prefab: coin, x: 1092, y: 324}
      - {id: tzbcpc, prefab: coin, x: 1124, y: 324}
      - {id: b9qkh2, prefab: knight, x: 1697, y: 308}
      - {id: dk65tr, prefab: crumble, x: 2016, y: 352}
      - {id: vnb4gt, prefab: crumble, x: 2400, y: 352}
      - {id: kbkw4j, prefab: crumble, x: 2560, y: 352}
      - {id: nb8sxc, prefab: flyer, x: 2498, y: 168, properties: {patrol: 48}}
      - {id: wgqwbv, prefab: coin, x: 1572, y: 228}
      - {id: mjnp73, prefab: coin, x: 2036, y: 292}
      - {id: p25gvd, prefab: coin, x: 2228, y: 260}
      - {id: w9xtfg, prefab: coin, x: 2420, y: 292}
      - {id: rwx7b9, prefab: coin, x: 2580, y: 292}
      - {id: c2bznd, prefab: checkpoint, x: 2788, y: 288, properties: {order: 2}}
      - {id: gtfnw6, prefab: shooter, x: 3106, y: 316}
      - {id: bwmmqh, prefab: coin, x: 3284, y: 388}
      - {id: jph9f9, prefab: coin, x: 3284, y: 452}
      - {id: d2ddgs, prefab: coin, x: 3284, y: 516}
      - {id: kxhhcs, prefab: coin, x: 3284, y: 580}
      - {id: sgd3kz, prefab: coin, x: 3140, y: 676}
      - {id: xnxggn, prefab: coin, x: 2948, y: 676}
      - {id: t64982, prefab: coin, x: 2980, y: 676}
      - {id: h3ndf6, prefab: coin, x: 3012, y: 676}
      - {id: tt79mb, prefab: coin, x: 3044, y: 676}
      - {id: q6sqdg, prefab: coin, x: 3076, y: 676}
      - {id: dr7n78, prefab: ammo3, x: 2916, y: 676}
      - {id: mmpxwq, prefab: checkpoint, x: 3396, y: 640, properties: {order: 3}}
      - {id: xdg87x, prefab: crate, x: 5473, y: 672}
      - {id: hmztxz, prefab: plate, x: 5728, y: 696, properties: {gate: xwcntg}}
      - {id: xwcntg, prefab: gate, x: 6080, y: 608}
      - {id: ccf5n2, prefab: knight, x: 5953, y: 660, properties: {patrol: 64}}
      - {id: pcwfqv, prefab: coin, x: 5828, y: 548}
      - {id: frg5p7, prefab: checkpoint, x: 6212, y: 640, properties: {order: 6}}
      - {id: nh5p3d, prefab: meat, x: 6276, y: 676}
      - {id: tbn4r8, prefab: sign, x: 6336, y: 672, properties: {text: "The Baron warns you before each attack. Shoot while he is dizzy!"}}
      - {id: ck54m6, prefab: sign, x: 6368, y: 416, properties: {text: Change weapons to hit harder.}}
      - {id: gqfxm2, prefab: ammo2, x: 6500, y: 420}
      - {id: np5dqq, prefab: ammo3, x: 6548, y: 420}
      - {id: hvnh6q, prefab: door, x: 6624, y: 392, properties: {one-way: true, target: zz2s7s}}
      - {id: zz2s7s, prefab: door, x: 6784, y: 648}
      - {id: d34thd, prefab: meat, x: 7460, y: 548}
      - {id: qbtg8q, prefab: meat, x: 7124, y: 516}
      - {id: gwpg9z, prefab: boss, x: 7180, y: 616, properties: {gate: qcstm6, patrol: 288, wake-range: 128}}
      - {id: qcstm6, prefab: gate, x: 7520, y: 608}
      - {id: k3sxvm, prefab: coin, x: 7716, y: 676}
      - {id: jfqw5j, prefab: coin, x: 7748, y: 676}
      - {id: gd8b6k, prefab: coin, x: 7780, y: 676}
      - {id: bc7tv4, prefab: coin, x: 7812, y: 676}
      - {id: w8553h, prefab: coin, x: 7844, y: 676}
      - {id: t3x9w3, prefab: coin, x: 7876, y: 676}
      - {id: wg3r3n, prefab: coin, x: 7908, y: 676}
      - {id: pb5zds, prefab: coin, x: 7940, y: 676}
      - {id: g87ct4, prefab: coin, x: 7972, y: 676}
      - {id: p2h6gf, prefab: sign, x: 8032, y: 672, properties: {text: "The fireworks! Take them home."}}
      - {id: tm6t9h, prefab: goal, x: 8096, y: 640}
      - {id: gnfgzs, prefab: torch, x: 200, y: 576}
      - {id: wcrd23, prefab: torch, x: 424, y: 576}
      - {id: z3r57j, prefab: torch, x: 744, y: 576}
      - {id: hhfm94, prefab: torch, x: 1096, y: 576}
      - {id: bg959k, prefab: torch, x: 5320, y: 576}
      - {id: j96f4b, prefab: torch, x: 5544, y: 576}
      - {id: m4mdbz, prefab: torch, x: 6184, y: 576}
      - {id: txnd8j, prefab: torch, x: 6952, y: 576}
      - {id: qmjzz5, prefab: torch, x: 7304, y: 576}
      - {id: pr35z9, prefab: saw, x: 4028, y: 856, properties: {path: "0,-128", travel-ticks: 100}}
      - {id: xgf8xx, prefab: coin, x: 3652, y: 836}
      - {id: gg75qv, prefab: coin, x: 3716, y: 836}
      - {id: sh29dw, prefab: coin, x: 3780, y: 836}
      - {id: nrbr2r, prefab: coin, x: 3844, y: 836}
      - {id: tc9f62, prefab: coin, x: 3908, y: 836}
      - {id: hzdc9c, prefab: coin, x: 3972, y: 836}
      - {id: zh9qbt, prefab: checkpoint, x: 4228, y: 640, properties: {order: 4}}
      - {id: hv2ft9, prefab: knight, x: 4545, y: 660, properties: {patrol: 96}}
      - {id: dfcq8r, prefab: coin, x: 4484, y: 548}
      - {id: smsrm7, prefab: coin, x: 4516, y: 548}
      - {id: mzk4pm, prefab: coin, x: 4548, y: 548}
      - {id: kcbx8t, prefab: hazard, x: 4896, y: 672, width: 32, height: 32}
      - {id: sb6kmm, prefab: hazard, x: 5056, y: 672, width: 32, height: 32}
      - {id: mz3xqt, prefab: coin, x: 4900, y: 580}
      - {id: dkst9s, prefab: coin, x: 5060, y: 580}
      - {id: m2x263, prefab: checkpoint, x: 5252, y: 640, properties: {order: 5}}
      - {id: xthbrn, prefab: torch, x: 3496, y: 576}
      - {id: dc2s3h, prefab: torch, x: 4264, y: 576}
      - {id: st7668, prefab: torch, x: 4808, y: 576}
      - {id: dbqpbh, prefab: torch, x: 5160, y: 576}
