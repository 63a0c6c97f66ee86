{format: 1, matches: [
  {id: 3, name: Table one, map: sunny-meadow, mode: deathmatch, capacity: 6, waits-for-host: true, cheats: false, password: snow, bots: 2, strength: hard, settings: {}}
]}
