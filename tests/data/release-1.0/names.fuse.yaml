format: 1
name: Names
game: platformer
settings:
  key.amount: 70
properties:
  scripts: main
tilesets:
  - {first-id: 1, source: meadow}
prefabs:
  - {id: key, prefab: coin, x: 0, y: 0}
  - {id: door, prefab: thing, x: 0, y: 0, properties: {scripts: door}}
  - {id: crate, prefab: block, x: 0, y: 0}
  - {id: boss, prefab: lizard-goon, x: 0, y: 0, properties: {behaviours: flying, patrol: 0}}
  - {id: secret, prefab: meat, x: 0, y: 0}
  - {id: adventure, prefab: thing, x: 0, y: 0}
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
      - {id: spawn, prefab: spawn, x: 4, y: 180}
      - {id: a, prefab: key, x: 64, y: 200}
      - {id: b, prefab: door, x: 96, y: 200, properties: {door.target: 7, name: door}}
      - {id: c, prefab: crate, x: 160, y: 192}
      - {id: d, prefab: boss, x: 400, y: 100}
      - {id: e, prefab: secret, x: 300, y: 40}
      - {id: f, prefab: platform, x: 200, y: 64, properties: {loops: 3, own/path: x, path: "0,64 64,64"}}
      - {id: g, prefab: checkpoint, x: 32, y: 160, properties: {order: first}}
      - {id: h, prefab: goal, x: 470, y: 160, properties: {level: hard, text: Well done, wins: 2}}
      - {id: i, prefab: switch, x: 260, y: 196, properties: {colour: "#ff0000"}}
