format: 1
name: Lantern Cellar
game: platformer
mode: race
settings:
  match.capacity: 4
properties:
  scripts: candles
tilesets:
  - {first-id: 1, source: meadow}
  - {first-id: 101, source: castle}
  - {first-id: 201, source: circuit}
levels:
  - name: Lantern Cellar
    width: 96
    height: 20
    backdrop: castle
    settings:
      darkness: 88
    layers:
      - name: Scenery
        solid: false
        tiles: |
          0*96
          0*96
          0*2 108*20 0*3 108*22 0*4 108*19 0*3 108*21 0*2
          0*2 108*20 0*3 108*22 0*4 108*19 0*3 108*21 0*2
          0*2 108*92 0*2
          0*2 108*92 0*2
          0*2 108*92 0*2
          0*2 108*92 0*2
          0*2 108*92 0*2
          0*2 108*88 0*6
          0*2 108*88 0*6
          0*2 108*88 0*6
          0*2 108*81 0*4 108*3 0*6
          0*2 108*77 0*8 108*3 0*6
          0*2 108*76 0*9 108*3 0*6
          0*46 108*14 0*36
          0*46 108*14 0*36
          0*46 108*14 0*36
          0*46 108*14 0*36
          0*96
      - name: Decoration
        solid: false
        tiles: |
          0*96
          0*96
          0*96
          0*96
          0*96
          0*96
          0*96
          0*96
          0*96
          0*96
          0*96
          0*83 110 0*12
          0*96
          0*96
          0*21 111 0*6 109 0*13 111 0*20 111 0*6 109 0*25
          0*96
          0*96
          0*96
          0*96
          0*96
      - name: Ground
        tiles: |
          101*96
          101*96
          101*2 0*20 101*3 0*22 101*4 0*19 101*3 0*21 101*2
          101*2 0*20 101*3 0*22 101*4 0*19 101*3 0*21 101*2
          101*2 0*92 101*2
          101*2 0*92 101*2
          101*2 0*27 103*6 0*59 101*2
          101*2 0*37 103*4 0*6 103*4 0*41 101*2
          101*2 0*24 103*3 0*47 102*4 0*14 101*2
          101*2 0*31 102*5 0*52 101*6
          101*2 0*11 103*5 0*6 103*4 0*5 102*5 0*22 103*6 0*20 103*2 0*2 101*6
          101*2 0*31 102*5 0*52 101*6
          101*2 0*81 101*4 0*3 101*6
          101*2 0*76 104 101*8 0*3 101*6
          101*2 0*75 104 101*9 0*3 101*6
          101*46 0*14 101*36
          101*46 0*14 101*36
          101*46 0*14 101*36
          101*46 0*2 106*4 0*3 106*3 0*2 101*36
          101*96
    objects:
      - {id: qd30e4, prefab: coin, x: 996, y: 168}
      - {id: r7c535, prefab: coin, x: 1028, y: 168}
      - {id: kfb5d1, prefab: coin, x: 1060, y: 168}
      - {id: f9ffa7, prefab: torch, x: 1256, y: 160}
      - {id: e7273c, prefab: torch, x: 2312, y: 160}
      - {id: yc4ca4, prefab: teleporter, x: 1312, y: 168, properties: {teleporter.target: cc81e7}}
      - {id: bb1efa, prefab: coin, x: 1604, y: 200}
      - {id: dc9208, prefab: coin, x: 1636, y: 200}
      - {id: x55ff5, prefab: torch, x: 2856, y: 192}
      - {id: y9838b, prefab: torch, x: 616, y: 224}
      - {id: b17fd3, prefab: torch, x: 1896, y: 224}
      - {id: td6c95, prefab: turret, x: 2496, y: 224}
      - {id: v53859, prefab: goal, x: 2880, y: 224}
      - {id: g4821d, prefab: torch, x: 168, y: 288}
      - {id: ka3005, prefab: coin, x: 452, y: 296}
      - {id: q234d2, prefab: coin, x: 484, y: 296}
      - {id: z41d12, prefab: coin, x: 516, y: 296}
      - {id: x5562a, prefab: coin, x: 1956, y: 296}
      - {id: z6dd78, prefab: coin, x: 1988, y: 296}
      - {id: g06a50, prefab: coin, x: 2020, y: 296}
      - {id: fb50b4, prefab: coin, x: 2052, y: 296}
      - {id: x55708, prefab: torch, x: 1288, y: 320}
      - {id: c86c46, prefab: torch, x: 872, y: 352}
      - {id: k1f19f, prefab: torch, x: 2472, y: 352}
      - {id: cc81e7, prefab: teleporter, x: 2688, y: 328}
      - {id: y40238, prefab: torch, x: 296, y: 384}
      - {id: f73563, prefab: torch, x: 1640, y: 384}
      - {id: pe8811, prefab: meat, x: 2148, y: 392}
      - {id: f89df1, prefab: coin, x: 2532, y: 392}
      - {id: w6ab70, prefab: coin, x: 2596, y: 392}
      - {id: ddfa3c, prefab: spawn, x: 68, y: 436}
      - {id: pd2a0d, prefab: spawn, x: 100, y: 436}
      - {id: z6dfed, prefab: spawn, x: 132, y: 436}
      - {id: h33345, prefab: spawn, x: 164, y: 436}
      - {id: ke5cd9, prefab: coin, x: 228, y: 456}
      - {id: d876e4, prefab: coin, x: 260, y: 456}
      - {id: y82715, prefab: coin, x: 324, y: 456}
      - {id: y6cbda, prefab: coin, x: 356, y: 456}
      - {id: h5fe94, prefab: shop, x: 448, y: 416}
      - {id: mfc4fd, prefab: switch, x: 706, y: 452, properties: {switch.gate: ddfcf2, switch.resetTicks: 240}}
      - {id: ddfcf2, prefab: gate, x: 1024, y: 384}
      - {id: xc3002, prefab: coin, x: 1124, y: 456}
      - {id: ff75b1, prefab: coin, x: 1156, y: 456}
      - {id: h5ff26, prefab: checkpoint, x: 1380, y: 416}
      - {id: ja2594, prefab: checkpoint, x: 1988, y: 416}
      - {id: n3748f, prefab: lizard-goon, x: 2208, y: 438}
      - {id: j76fce, prefab: spring, x: 2816, y: 464}
      - {id: ka3a18, prefab: crumble, x: 1536, y: 480}
      - {id: jcefa8, prefab: crumble, x: 1664, y: 480}
      - {id: m62608, prefab: crumble, x: 1792, y: 480}
      - {id: ne764a, prefab: spring, x: 1472, y: 592}
      - {id: f1bf5d, prefab: coin, x: 1700, y: 584}
      - {id: x29445, prefab: spring, x: 1888, y: 592}
