# A tile's id is its place in this list, so new tiles go at the end.
label: Graveyard
art: terrain/graveyard
tiles:
  - {name: wall, label: Crypt wall, collision: solid, joins: all-round}
  - {name: thicket, label: Hedge, collision: solid, joins: all-round}
  - {name: tree, label: Dead tree, collision: solid}
  - {name: rock, label: Tombstone, collision: solid}
  - {name: crate, label: Pumpkin, collision: solid}
  - {name: path, label: Cobbles, joins: all-round}
  - {name: decor-a, label: Decoration 1}
  - {name: decor-b, label: Decoration 2}
  - {name: decor-c, label: Decoration 3}
  - {name: floor, label: Ground}
