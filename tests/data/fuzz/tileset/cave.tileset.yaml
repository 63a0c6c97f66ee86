name: Cave
tile-width: 16
tile-height: 16
margin: 1
columns: 3
count: 9
collision: solid
pictures:
  - {at: [1, 1], x: 2, width: 3, height: 4}
tiles:
  - {at: [0, 0], collision: spikes, terrain: rock, neighbours: [e, se, s]}
  - {at: [2, 0], frames: [[2, 0], [0, 1]], frame-ticks: 12}
