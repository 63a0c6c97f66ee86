# Speeds are tiles a second, and reaches are tiles. Centred art is drawn around the middle of its hitbox.
ace:
  label: Ace
  description: The red cap
  sheet: topdown/ace
  animation: idle
  width: 22
  height: 22
  centred: true
  components: {player: , pilot: }
wren:
  label: Wren
  description: The radio ham
  sheet: topdown/wren
  animation: idle
  width: 22
  height: 22
  centred: true
  components: {player: , pilot: }
bolt:
  label: Bolt
  description: The mechanic
  sheet: topdown/bolt
  animation: idle
  width: 22
  height: 22
  centred: true
  components: {player: , pilot: }
sage:
  label: Sage
  description: The ranger
  sheet: topdown/sage
  animation: idle
  width: 22
  height: 22
  centred: true
  components: {player: , pilot: }

spawn:
  label: Spawn
  description: Where a player begins. Drag its handle to turn it
  group: Players
  sheet: topdown/objects
  width: 28
  height: 28
  centred: true
  components: {spawn: , pad: }
monster-gate:
  label: Monster gate
  description: Where the waves of a defence come out
  group: Monsters
  sheet: topdown/objects
  animation: gate
  centred: true
  components: {lair: }
runner:
  label: Runner
  description: Quick and frail
  group: Monsters
  numerous: true
  sheet: topdown/monsters
  width: 22
  height: 22
  centred: true
  components: {creep: }
brute:
  label: Brute
  description: Slow and tough
  group: Monsters
  numerous: true
  sheet: topdown/monsters
  width: 26
  height: 26
  centred: true
  components:
    creep: {health: 150, speed: 3}
thrower:
  label: Thrower
  description: Throws pumpkins from afar
  group: Monsters
  numerous: true
  sheet: topdown/monsters
  width: 26
  height: 26
  centred: true
  components:
    creep: {health: 300, speed: 3, attack-ticks: 180, reach: 15, throws: true, score: 50, money: 15, experience: 30}

kit:
  label: Repair kit
  description: Gives health, once. An arena also lays out its own
  group: Items
  sheet: topdown/objects
  width: 22
  height: 22
  centred: true
  components: {kit: }
needle:
  label: Needle trap
  description: Hurts the monsters on it
  group: Items
  sheet: topdown/objects
  width: 30
  height: 30
  centred: true
  components: {trap: }
ice:
  label: Ice trap
  description: Slows the monsters on it
  group: Items
  sheet: topdown/objects
  width: 30
  height: 30
  centred: true
  components:
    trap: {freezes: true}
gate:
  label: Portcullis
  description: A wall until a switch opens it
  group: Gadgets
  sheet: props
  resizable: true
  components: {block: }
  properties: {scripts: gate}
switch:
  label: Switch
  description: Opens the portcullis that it is linked to. Press N and drag from one to the other
  group: Gadgets
  sheet: props
  width: 28
  height: 28
  components: {trigger: }
  properties: {scripts: switch}
torch:
  label: Torch
  description: Lights a level that has darkness
  group: Gadgets
  sheet: props
  width: 16
  anywhere: true
  components:
    light: {colour: "#ff9d4d"}

bullet:
  label: Bullet
  sheet: topdown/objects
  width: 6
  height: 6
  centred: true
  components:
    projectile: {speed: 30, life-ticks: 60}
missile:
  label: Missile
  sheet: topdown/objects
  width: 10
  height: 10
  centred: true
  components:
    projectile: {speed: 25, life-ticks: 60, explodes: true}
rocket:
  label: Helicopter's missile
  sheet: topdown/objects
  animation: missile
  width: 10
  height: 10
  centred: true
  components:
    projectile: {speed: 16, life-ticks: 360}
pumpkin:
  label: Pumpkin
  sheet: topdown/objects
  width: 12
  height: 12
  centred: true
  components:
    projectile: {speed: 10, life-ticks: 120}
blast:
  label: Blast
  sheet: topdown/objects
  centred: true
  components: {blast: }
director:
  components: {director: }
