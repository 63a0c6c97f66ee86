format: 1
name: Drawn
game: platformer
tilesets:
  - {first-id: 1, source: meadow}
  - {first-id: 101, source: castle}
  - {first-id: 201, source: circuit}
levels:
  - name: Drawn
    width: 6
    height: 2
    backdrop: meadow
    layers:
      - name: Tiles
        tiles: |
          1 0*5
          0*6
    objects:
      - {id: pjdmk6, prefab: spawn, x: 4, y: 20}
      - {id: qcvrn4, prefab: coin, x: 68, y: 40}
files:
  door.lua: "LS0gb3BlbnM="
