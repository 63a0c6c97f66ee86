{format: 1, name: Winter cup, kind: league, break: 30, settings: {}, round: 1, round-open: false, finished: false, maps: [
  {map: sunny-meadow, mode: deathmatch, title: Sunny Meadow, seats: 8},
  {map: hilltop-dash, mode: race, title: Hilltop Dash, seats: 8}
], players: [
  {guest: Guest A, out-after: 0, scores: [{round: 1, place: 1, points: 20, advances: false}]},
  {guest: Guest B, out-after: 0, scores: [{round: 1, place: 2, points: 1, advances: false}]}
]}
