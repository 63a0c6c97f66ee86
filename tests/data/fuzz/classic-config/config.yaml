match:
  max_players: 4
  match_duration: 90
player:
  jump_force: 20
bullet:
  base_damage: 7
map_editor:
  map_width: 640
