# Scenery, boxes, doors, keys and bonuses are cells, not prefabs. A monster may be either.
pip:
  label: Pip
  description: The pilot
  sheet: bombeirb/pip
  animation: idle-down
  components: {player: , walker: , bomber: }
juno:
  label: Juno
  description: The witch
  sheet: bombeirb/juno
  animation: idle-down
  components: {player: , walker: , bomber: }
moss:
  label: Moss
  description: The hiker
  sheet: bombeirb/moss
  animation: idle-down
  components: {player: , walker: , bomber: }
bea:
  label: Bea
  description: The beekeeper
  sheet: bombeirb/bea
  animation: idle-down
  components: {player: , walker: , bomber: }

start:
  label: Campaign start
  description: Where the campaign begins
  group: Players
  sheet: bombeirb/objects
  components:
    spawn: {campaign-start: true}
spawn:
  label: Versus spawn
  description: Where one player begins a round of versus
  group: Players
  sheet: bombeirb/objects
  components:
    spawn:
red-spawn:
  label: Red spawn
  description: Where a player of the red team begins. In a mode without teams, anyone does
  group: Players
  sheet: bombeirb/versus
  components:
    spawn: {team: red}
blue-spawn:
  label: Blue spawn
  description: Where a player of the blue team begins. In a mode without teams, anyone does
  group: Players
  sheet: bombeirb/versus
  components:
    spawn: {team: blue}
monster:
  label: Monster
  description: Costs a life when it touches a player
  group: Monsters
  sheet: bombeirb/monster
  animation: idle-down
  components: {walker: , monster: }

bomb:
  label: Bomb
  sheet: bombeirb/objects
  animation: fuse4
  components: {bomb: }
flame:
  label: Flame
  sheet: bombeirb/objects
  components: {flame: }
visit:
  components: {visit: }
