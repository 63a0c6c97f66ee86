# What release 1.0 has. Whatever is built in and is missing here is newer, so a map that uses it needs format 2 and a
# newer client. Never add to these lists.
modes: [deathmatch, race, campaign, versus, arena, defence]
prefabs:
  platformer: [jazz, spaz, lori, spawn, checkpoint, goal, mad-hatter, lizard-goon, coin, meat, carrot, ammo1, ammo2,
               ammo3, spring, platform, block, barrier, switch, gate, turret, shell, teleporter, crumble, shop, torch,
               hill, weapon0, weapon1, weapon2, weapon3, thing, trigger, light, emitter]
  bombeirb: [pip, juno, moss, bea, start, spawn, monster, bomb, flame, visit, thing, trigger, light, emitter]
  topdown: [ace, wren, bolt, sage, spawn, monster-gate, runner, brute, thrower, kit, needle, ice, gate, switch, torch,
            bullet, missile, rocket, pumpkin, blast, director, thing, trigger, light, emitter]
tiles: {meadow: 11, castle: 11, circuit: 11, island: 10, graveyard: 10}
sheets: [backdrop/castle, backdrop/circuit, backdrop/meadow, bombeirb/bea, bombeirb/juno, bombeirb/monster,
         bombeirb/moss, bombeirb/objects, bombeirb/pip, bombeirb/tiles, platformer/items, platformer/jazz,
         platformer/lizard-goon, platformer/lori, platformer/mad-hatter, platformer/objects, platformer/spaz, props,
         terrain/castle, terrain/circuit, terrain/graveyard, terrain/island, terrain/meadow, topdown/ace, topdown/bolt,
         topdown/monsters, topdown/objects, topdown/sage, topdown/wren]
music: [bombeirb, castle, circuit, meadow, stalking, topdown]
sounds: [jump, land, shoot, shoot-weapon1, shoot-weapon2, shoot-weapon3, impact, hurt, death, appear, pickup,
         pickup-coin, pickup-meat, pickup-carrot, special, break, spring, checkpoint, goal, bomb-laid, explosion, push,
         unlock, door, setback, taunt, count, go, switch, gate, teleport, crumble, buy, shoot-bullet, shoot-missile,
         shoot-pumpkin, trap, wave, level-up, pickup-kit, hum, fire, kick, snare, hat]

# A map may have properties and settings of any name, so those that were added since are listed instead. Add each new
# setting here, and each new property of a prefab above.
newer-properties:
  platformer:
    jazz: [double-jump, wall-jump]
    spaz: [double-jump, wall-jump]
    lori: [double-jump, wall-jump]
    checkpoint: [order]
    goal: [level, wins]
    mad-hatter: [behaviours]
    lizard-goon: [behaviours]
    platform: [path, loops, head-start]
    switch: [colour]
newer-settings: [platformer.climb-speed, platformer.swim-speed, platformer.ice-grip-percent, platformer.conveyor-speed,
                 platformer.air-jump-percent, platformer.lives, platformer.coins-per-life, platformer.step-height,
                 platformer.specials, match.score-limit, match.items, match.race-seconds, match.protection-ticks,
                 platformer.captures, bombeirb.sudden-death-seconds, bombeirb.most-draws, bombeirb.power-percent,
                 bombeirb.haunting]
newer-level-settings: [bottomless]
