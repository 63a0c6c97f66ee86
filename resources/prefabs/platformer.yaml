# A prefab with a group can be placed in the editor. Sizes are the hitbox, in units.
# A map or a host changes a property for all uses of a prefab with the setting PREFAB.PROPERTY.
# A component that a prefab also lists in `scripts` comes and goes with that list, and a map's own script replaces it.
jazz:
  label: Jazz
  description: Rising uppercut
  sheet: platformer/jazz
  animation: idle
  width: 24
  height: 44
  components:
    player:
    hero:
    vitals:
    special: {special-speed: 1.5, special-lift: 11, special-ticks: 20, special-damage: 60}
spaz:
  label: Spaz
  description: Long side kick
  sheet: platformer/spaz
  animation: idle
  width: 24
  height: 44
  components:
    player:
    hero:
    vitals:
    special: {special-speed: 10, special-glides: true, special-ticks: 24, special-damage: 50}
lori:
  label: Lori
  description: Short flying kick
  sheet: platformer/lori
  animation: idle
  width: 24
  height: 44
  components:
    player:
    hero:
    vitals:
    special: {special-speed: 9, special-lift: 5, special-ticks: 14, special-cooldown: 50, special-damage: 50}

spawn:
  label: Player spawn
  description: Where players appear
  group: Players
  sheet: platformer/objects
  width: 24
  height: 44
  components:
    spawn:
checkpoint:
  label: Checkpoint
  description: Where a player returns after dying
  group: Players
  sheet: platformer/objects
  width: 24
  height: 64
  components:
    checkpoint:
goal:
  label: Goal
  description: The finish line of a race, or the way to an adventure's next level
  group: Players
  sheet: platformer/objects
  height: 64
  components:
    goal:
door:
  label: Door
  description: Joins two places, on one level or two. Players press Up to enter it
  group: Players
  sheet: platformer/parts
  height: 56
  components:
    door:
sign:
  label: Sign
  description: Shows its text to a player who stands in front of it
  group: Players
  sheet: platformer/parts
  components:
    sign:
  properties: {text: Welcome!}

mad-hatter:
  label: Mad Hatter
  description: Quick, but not tough
  group: Enemies
  sheet: platformer/mad-hatter
  animation: idle
  width: 28
  height: 44
  components:
    vitals: {health: 80, return-ticks: 500}
    enemy: {speed: 1.5, charge-speed: 3.25}
    home:
lizard-goon:
  label: Lizard Goon
  description: Slow and tough
  group: Enemies
  sheet: platformer/lizard-goon
  animation: idle
  height: 42
  components:
    vitals: {health: 120, return-ticks: 500}
    enemy: {speed: 0.75, charge-speed: 2}
    home:
flyer:
  label: Flyer
  description: Hovers, and swoops at players who come near
  group: Enemies
  sheet: platformer/flyer
  width: 28
  height: 24
  animation: idle
  resizable: true
  fit: scaled
  components:
    vitals: {health: 40, return-ticks: 500}
    enemy: {speed: 1, charge-speed: 1.75, damage: 15}
    home:
  properties: {behaviours: flying}
hopper:
  label: Hopper
  description: Comes at players in hops
  group: Enemies
  sheet: platformer/hopper
  width: 28
  height: 28
  animation: idle
  resizable: true
  fit: scaled
  components:
    vitals: {health: 80, return-ticks: 500}
    enemy: {speed: 1.5, charge-speed: 2.5, patrol: 128}
    home:
  properties: {behaviours: hopping}
shooter:
  label: Shooter
  description: Stands still, and shoots after a warning
  group: Enemies
  sheet: platformer/shooter
  width: 28
  height: 36
  animation: idle
  resizable: true
  fit: scaled
  components:
    vitals: {health: 80, return-ticks: 500}
    enemy: {speed: 0.5, charge-speed: 0.5, patrol: 0}
    home:
  properties: {behaviours: shooting}
knight:
  label: Knight
  description: Is hurt only from behind, and turns slowly
  group: Enemies
  sheet: platformer/knight
  width: 30
  height: 44
  animation: idle
  resizable: true
  fit: scaled
  components:
    vitals: {health: 80, return-ticks: 500}
    enemy: {speed: 0.75, charge-speed: 1.5, patrol: 128}
    home:
  properties: {behaviours: shielded}
boss:
  label: Boss
  description: Announces its attacks, and fights in phases. Link it to a gate that its defeat opens
  group: Enemies
  sheet: platformer/boss
  width: 72
  height: 88
  animation: idle
  resizable: true
  fit: scaled
  components:
    vitals: {health: 2400, return-ticks: 500}
    enemy: {speed: 0.75, charge-speed: 5.5, patrol: 256}
    home:
  properties: {behaviours: boss, title: Baron Blastwick}

coin:
  label: Coin
  description: Points
  group: Items
  sheet: platformer/items
  width: 24
  height: 24
  components:
    item: {effect: points, amount: 10}
meat:
  label: Meat
  description: Health
  group: Items
  sheet: platformer/items
  width: 24
  height: 24
  components:
    item: {effect: health, amount: 50}
carrot:
  label: Carrot
  description: Even odds of being invincible or intoxicated
  group: Items
  sheet: platformer/items
  width: 24
  height: 24
  components:
    item: {effect: gamble}
ammo1:
  label: Rapid ammunition
  description: Rounds for weapon 1
  group: Items
  sheet: platformer/items
  width: 24
  height: 24
  components:
    item: {effect: ammo1, amount: 10}
ammo2:
  label: Heavy ammunition
  description: Rounds for weapon 2
  group: Items
  sheet: platformer/items
  width: 24
  height: 24
  components:
    item: {effect: ammo2, amount: 10}
ammo3:
  label: Plasma ammunition
  description: Rounds for weapon 3
  group: Items
  sheet: platformer/items
  width: 24
  height: 24
  components:
    item: {effect: ammo3, amount: 10}
double-jump:
  label: Double jump
  description: Lets a player jump again in the air, from then on
  group: Items
  sheet: platformer/parts
  width: 24
  height: 24
  components:
    power-up: {ability: double-jump}
wall-jump:
  label: Wall jump
  description: Lets a player slide down walls and jump off them, from then on
  group: Items
  sheet: platformer/parts
  width: 24
  height: 24
  components:
    power-up: {ability: wall-jump}

spring:
  label: Spring
  description: Throws a player upwards
  group: Platforms
  sheet: platformer/objects
  height: 16
  components:
    spring:
platform:
  label: Moving platform
  description: Carries whoever stands on it back and forth, or along a path
  group: Platforms
  sheet: platformer/objects
  width: 96
  height: 16
  fit: nine-slice
  components:
    mover:
    home:
block:
  label: Block
  description: A solid box of any size, on or off the grid
  group: Platforms
  sheet: platformer/objects
  resizable: true
  components:
    block:
barrier:
  label: Barrier
  description: A solid box of any size that players do not see
  group: Platforms
  sheet: platformer/objects
  resizable: true
  designer-only: true
  components:
    block:

crumble:
  label: Crumbling platform
  description: Gives way under a player, and comes back
  group: Platforms
  sheet: props
  width: 64
  height: 16
  fit: nine-slice
  components:
    block:
    crumble:
  properties: {scripts: crumble}

hazard:
  label: Hazard
  description: An area of any size that hurts or kills
  group: Dangers
  sheet: platformer/parts
  resizable: true
  fit: tiled
  anywhere: true
  components:
    hazard:
saw:
  label: Saw
  description: A blade that runs back and forth, or along a path
  group: Dangers
  sheet: platformer/parts
  width: 40
  height: 40
  resizable: true
  fit: scaled
  anywhere: true
  components:
    hazard: {damage: 35}
    mover: {carries: false}
    home:

key:
  label: Key
  description: Opens one lock of its colour
  group: Puzzles
  sheet: platformer/parts
  width: 24
  height: 24
  animation: key-red
  components:
    key:
lock:
  label: Lock
  description: A wall of any size that spends a key of its colour
  group: Puzzles
  sheet: platformer/parts
  height: 96
  animation: lock-red
  resizable: true
  components:
    block:
    lock:
switch:
  label: Switch
  description: Opens the gate that it is linked to, or else flips the on/off blocks of its colour
  group: Puzzles
  sheet: props
  width: 28
  height: 28
  components:
    trigger:
    switch:
  properties: {scripts: switch}
plate:
  label: Pressure plate
  description: Holds its gate open, or else flips the on/off blocks of its colour, while something is on it
  group: Puzzles
  sheet: platformer/parts
  height: 8
  animation: plate-red
  components:
    plate:
gate:
  label: Gate
  description: A wall until a switch, a plate or the defeat of a boss opens it
  group: Puzzles
  sheet: props
  height: 96
  resizable: true
  components:
    block:
    gate:
  properties: {scripts: gate}
on-off-block:
  label: On/off block
  description: Turns solid or passable when a switch or a plate of its colour is worked
  group: Puzzles
  sheet: platformer/parts
  animation: on-block-red
  resizable: true
  fit: tiled
  components:
    block:
    on-off:
crate:
  label: Crate
  description: Players push it, stand on it, and weigh plates down with it
  group: Puzzles
  sheet: platformer/parts
  width: 30
  resizable: true
  components:
    block:
    crate:
    home:
teleporter:
  label: Teleporter
  description: Sends players to the object that it is linked to
  group: Puzzles
  sheet: props
  height: 56
  components:
    trigger:
    teleporter:
    light: {radius: 110, colour: "#8a5cf0"}
  properties: {scripts: teleporter}

# Examples of what scripts can make. They use nothing that a designer's own cannot.
turret:
  label: Turret
  description: Fires at the nearest player that it can see
  group: Gadgets
  sheet: props
  components:
  properties: {scripts: turret}
shell:
  label: Shell
  sheet: props
  width: 12
  height: 12
  components:
    light: {radius: 56, colour: "#ff8a3d"}
  properties: {scripts: shell}
shop:
  label: Shop
  description: Sells light and health for points
  group: Gadgets
  sheet: props
  width: 64
  height: 64
  components:
    trigger:
    light: {radius: 190}
  properties: {scripts: shop}
torch:
  label: Torch
  description: Lights a level that has darkness
  group: Gadgets
  sheet: props
  width: 16
  anywhere: true
  components:
    light: {colour: "#ff9d4d"}
    emitter: {volume: 40}
  properties: {sound: fire}
hill:
  label: Hill
  description: The place to hold, in a map that has the script king-of-the-hill
  group: Gadgets
  sheet: props
  width: 128
  height: 96
  resizable: true
  anywhere: true
  components: {trigger: }
  properties: {name: hill}

red-spawn:
  label: Red spawn
  description: Where the red team appears. In a mode without teams, anyone does
  group: Teams
  sheet: platformer/teams
  width: 24
  height: 44
  components:
    spawn: {team: red}
red-flag:
  label: Red flag
  description: What the red team defends in capture the flag
  group: Teams
  sheet: platformer/teams
  height: 44
  components:
    team-flag: {team: red}
blue-spawn:
  label: Blue spawn
  description: Where the blue team appears. In a mode without teams, anyone does
  group: Teams
  sheet: platformer/teams
  width: 24
  height: 44
  components:
    spawn: {team: blue}
blue-flag:
  label: Blue flag
  description: What the blue team defends in capture the flag
  group: Teams
  sheet: platformer/teams
  height: 44
  components:
    team-flag: {team: blue}

weapon0:
  label: Blaster
  sheet: platformer/items
  animation: bullet0
  width: 10
  height: 10
  components:
    bullet: {damage: 40, speed: 20, pause: 20}
weapon1:
  label: Rapid
  sheet: platformer/items
  animation: bullet1
  width: 10
  height: 10
  components:
    bullet: {damage: 20, speed: 10, pause: 10, start-ammo: 50, most-ammo: 100}
weapon2:
  label: Heavy
  sheet: platformer/items
  animation: bullet2
  width: 10
  height: 10
  components:
    bullet: {damage: 80, speed: 40, pause: 60, start-ammo: 5, most-ammo: 15}
weapon3:
  label: Plasma
  sheet: platformer/items
  animation: bullet3
  width: 10
  height: 10
  components:
    bullet: {damage: 60, speed: 10, pause: 10, start-ammo: 10, most-ammo: 30}

enemy-shot:
  label: Shot
  sheet: platformer/attacks
  width: 12
  height: 12
  animation: shot
  components:
    enemy-shot:
shockwave:
  label: Shockwave
  sheet: platformer/attacks
  width: 24
  height: 20
  components:
    enemy-shot:

# The rules keep the state of an adventure in these.
adventure:
  components:
    adventure:
secret:
  components:
    secret:
