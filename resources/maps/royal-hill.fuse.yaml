format: 1
name: Royal Hill
game: platformer
mode: deathmatch
settings:
  platformer.enemy-points: 0
  platformer.player-points: 0
  platformer.points-per-hit: 0
properties:
  goal-text: Stand alone on the hill to score. The first to reach the target wins.
  mode-title: King of the hill
  scripts: king-of-the-hill
tilesets:
  - {first-id: 1, source: meadow}
  - {first-id: 101, source: castle}
  - {first-id: 201, source: circuit}
levels:
  - name: Royal Hill
    width: 44
    height: 19
    backdrop: meadow
    layers:
      - name: Decoration
        solid: false
        tiles: |
          0*44
          0*44
          0*44
          0*44
          0*44
          0*44
          0*44
          0*44
          0*44
          0*44
          0*22 11 0*21
          0*44
          0*44
          0*44
          0*44
          0*12 9 0*31
          0*3 10 0*34 9 0*5
          0*44
          0*44
      - name: Ground
        tiles: |
          0*44
          0*44
          0*44
          0*44
          0*44
          0*44
          0*3 3*6 0*26 3*6 0*3
          0*44
          0*44
          0*10 3*4 0*16 3*4 0*10
          0*44
          0*18 4 1*6 5 0*18
          3*6 0*11 4 1*8 5 0*11 3*6
          0*16 4 1*10 5 0*16
          0*15 4 1*12 5 0*15
          0*14 4 1*14 5 0*14
          0*6 4 1*30 5 0*6
          1*44
          1*44
    objects:
      - {id: y5677f, prefab: hill, x: 128, y: 96}
      - {id: qd37f1, prefab: hill, x: 1152, y: 96}
      - {id: cde801, prefab: ammo1, x: 356, y: 264}
      - {id: p38a11, prefab: ammo1, x: 1028, y: 264}
      - {id: sd508c, prefab: hill, x: 640, y: 256}
      - {id: ydad07, prefab: spawn, x: 68, y: 340}
      - {id: t52b52, prefab: spawn, x: 132, y: 340}
      - {id: y40ee8, prefab: spawn, x: 1252, y: 340}
      - {id: kfb8b6, prefab: spawn, x: 1316, y: 340}
      - {id: s67060, prefab: spawn, x: 260, y: 468}
      - {id: vabe61, prefab: meat, x: 324, y: 488}
      - {id: c5ac74, prefab: spawn, x: 420, y: 468}
      - {id: qbd060, prefab: spawn, x: 964, y: 468}
      - {id: y14103, prefab: meat, x: 1060, y: 488}
      - {id: pe8974, prefab: spawn, x: 1124, y: 468}
      - {id: e04000, prefab: spring, x: 32, y: 528}
      - {id: cc81b5, prefab: spring, x: 1344, y: 528}
