# A tile's id is its place in this list, so new tiles go at the end.
label: Castle
art: terrain/castle
tiles:
  - {name: ground, label: Stone, collision: solid, joins: all-round}
  - {name: brick, label: Bricks, collision: solid, joins: all-round}
  - {name: ledge, label: One-way ledge, collision: one-way, joins: sideways}
  - {name: slope-up, label: Slope up, collision: slope-up}
  - {name: slope-down, label: Slope down, collision: slope-down}
  - {name: spikes, label: Spikes, collision: spikes}
  - {name: breakable, label: Breakable block, collision: breakable}
  - {name: wall, label: Back wall}
  - {name: decor-a, label: Decoration 1}
  - {name: decor-b, label: Decoration 2}
  - {name: decor-c, label: Decoration 3}
  - {name: ladder, label: Ladder, collision: ladder}
  - {name: water, label: Water, collision: water, frames: 4, frame-ticks: 12}
  - {name: lava, label: Lava, collision: lava, frames: 4, frame-ticks: 14}
  - {name: ice, label: Ice, collision: ice, joins: all-round}
  - {name: conveyor-left, label: Conveyor to the left, collision: conveyor-left, frames: 4, frame-ticks: 2}
  - {name: conveyor-right, label: Conveyor to the right, collision: conveyor-right, frames: 4, frame-ticks: 2}
