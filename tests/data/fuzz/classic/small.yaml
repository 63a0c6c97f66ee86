map_width: 320
map_height: 200
background:
  s_rect: {x: 646, y: 1152, w: 320, h: 128}
objects:
  - name: floor
    collision: true
    s_rect: {x: 287, y: 263, w: 32, h: 32}
    d_rect_list:
      - d_rect: {repeat_h: 10, repeat_v: 2, x: 0, y: 160, w: 32, h: 32}
      - d_rect: {repeat_h: 2, repeat_v: 1, x: 201, y: 50, w: 22, h: 32}
player_spawnpoints: [{x: 40, y: 104}]
enemy_spawnpoints: [{x: 90, y: 104}, {x: 130, y: 104}]
item_spawnpoints: [{x: 290, y: 0}]
