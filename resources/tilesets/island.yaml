# A tile's id is its place in this list, so new tiles go at the end.
label: Island
art: terrain/island
tiles:
  - {name: wall, label: Cliff, collision: solid, joins: all-round}
  - {name: thicket, label: Sea, collision: solid, joins: all-round}
  - {name: tree, label: Palm, collision: solid}
  - {name: rock, label: Rock, collision: solid}
  - {name: crate, label: Crate, collision: solid}
  - {name: path, label: Sand, joins: all-round}
  - {name: decor-a, label: Decoration 1}
  - {name: decor-b, label: Decoration 2}
  - {name: decor-c, label: Decoration 3}
  - {name: floor, label: Ground}
