format: 1
name: Keeper
game: platformer
properties:
  scripts: keeper
tilesets:
  - {first-id: 1, source: meadow}
levels:
  - name: One
    width: 16
    height: 8
    backdrop: meadow
    layers:
      - name: Ground
        tiles: |
          0*16
          0*16
          0*16
          0*16
          0*16
          0*16
          0*16
          1*16
    objects:
      - {id: spawn, prefab: spawn, x: 68, y: 52}
      - {id: slab, prefab: crumble, x: 48, y: 96, properties: {crumble.returnTicks: 900}}
      - {id: lever, prefab: switch, x: 66, y: 196, properties: {name: lever, switch.gate: wall, switch.resetTicks: 900}}
      - {id: wall, prefab: gate, x: 192, y: 128, properties: {name: wall}}
      - {id: near, prefab: teleporter, x: 288, y: 168, properties: {teleporter.target: far}}
      - {id: far, prefab: teleporter, x: 416, y: 168}
      - {id: ajar, prefab: gate, x: 352, y: 128, properties: {gate.open: true}}
