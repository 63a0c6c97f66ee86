format: 1
name: Keep
game: platformer
settings:
  coin.amount: 25
  match.capacity: 2
  match.countdown-ticks: 0
properties:
  note: "Kept: as it is"
tilesets:
  - {first-id: 1, source: meadow}
  - {first-id: 101, source: stone.tileset.yaml}
levels:
  - name: Hall
    width: 12
    height: 6
    backdrop: castle
    settings:
      darkness: 20
    layers:
      - name: Wall
        solid: false
        parallax: 0.5
        tiles: |
          0*12
          0*2 8*4 0*6
          0*12
          0*12
          0*12
          0*12
      - name: Ground
        tiles: |
          0*12
          0*12
          0*7 102 102h 0*3
          0*12
          0*12
          101*6 1*6
    objects:
      - {id: a00001, prefab: spawn, x: 4, y: 116}
      - {id: a00002, prefab: coin, x: 100, y: 136}
      - {id: a00003, prefab: trigger, x: 160, y: 96, width: 32, height: 64, properties: {bonus.points: 7, scripts: bonus}}
      - {id: a00004, prefab: spawn, x: 40, y: 116}
