#include "gamecore/rules/topdown/directing.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/topdown/pilots.h"
#include "gamecore/rules/topdown/waves.h"

#include <numeric>

namespace fuseyard::topdown {
namespace {

void revive(Turn& turn, const Ground& ground, Entity& player) {
    enterPilot(turn, ground, player);
    turn.announce(EventKind::Appear, player);
}

void layKit(Turn& turn, const Ground& ground) {
    constexpr int tries = 256;
    Random& random = turn.world.match.random;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Cell cell{random.below(ground.size().width), random.below(ground.size().height)};
        const auto isThere = [&](const Entity& entity) {
            return (entity.has<Kit>() || entity.has<Pilot>()) && entity.body().box().overlaps(boxOf(cell));
        };
        if (!ground.isWalkable(cell) || std::ranges::any_of(turn.world.entities, isThere))
            continue;
        Entity kit = madeAt(turn.content, turn.world, "kit", boxOf(cell).centre());
        kit.get<Kit>().amount = turn.content.settings.topdown.kitStep * (1 + random.below(3));
        return turn.spawn(kit);
    }
}

Wave waveOf(const Map& map, int number) {
    const std::vector<Wave> waves = wavesOf(map);
    return at(waves, std::clamp(number, 1, countOf(waves)) - 1);
}

void release(Turn& turn, const Ground& ground, Director& director, const Entity& lair) {
    const Wave wave = waveOf(turn.content.map, director.wave);
    int kind = 0;
    for (int before = director.released; kind + 1 < countOf(wave) && before >= at(wave, kind); ++kind)
        before -= at(wave, kind);
    Entity creep = madeAt(turn.content, turn.world, at(creepPrefabs, kind), middleOf(lair));
    creep.body().moveTo(ground.terrain().nearestFree(creep.body().box()));
    creep.get<Creep>().health = creep.get<Creep>().fullHealth;
    turn.announce(EventKind::Appear, creep);
    turn.spawn(creep);
    ++director.released;
    --director.toCome;
}

} // namespace

void directArena(Turn& turn, const Ground& ground, Director& director) {
    const TopdownSettings& settings = turn.content.settings.topdown;
    turn.forEach<Pilot>([&](Entity& player, const Pilot& pilot) {
        if (pilot.health == 0 && turn.now() >= pilot.hurtAt + settings.returnTicks)
            revive(turn, ground, player);
    });
    if (turn.world.roster.size() < 2 || director.nextAt == 0) {
        director.nextAt = turn.world.roster.size() < 2 ? 0 : turn.now() - 1 + settings.kitTicks;
    } else if (turn.now() >= director.nextAt) {
        director.nextAt = turn.now() + settings.kitTicks;
        if (std::ranges::count_if(turn.world.entities, &Entity::has<Kit>) < settings.mostKits)
            layKit(turn, ground);
    }
}

void directDefence(Turn& turn, const Ground& ground, Director& director) {
    const TopdownSettings& settings = turn.content.settings.topdown;
    if (turn.world.roster.empty())
        return;
    if (turn.countPlayers([](const Player& player) { return !player.out; }) == 0) {
        turn.world.match.status = Status::Lost;
        return;
    }
    std::vector<const Entity*> lairs;
    turn.forEach<Lair>([&](const Entity& lair, const Lair&) { lairs.push_back(&lair); });
    const bool isCleared = director.toCome == 0 && std::ranges::none_of(turn.world.entities, [](const Entity& each) {
                               return each.has<Creep>() && !each.doomed;
                           });
    if (director.toCome == 0 && director.wave > 0 && director.nextAt == 0) {
        if (!isCleared)
            return;
        director.nextAt = turn.now() + settings.restTicks;
    }
    if (isCleared)
        turn.forEach<Pilot>([&](Entity& player, const Pilot& pilot) {
            if (pilot.health == 0)
                revive(turn, ground, player);
        });
    if (turn.now() < director.nextAt || lairs.empty() || turn.content.options.peaceful)
        return;
    if (director.toCome == 0) {
        const Wave wave = waveOf(turn.content.map, director.wave + 1);
        director = {director.wave + 1, 0, std::reduce(wave.begin(), wave.end())};
        turn.announce(EventKind::Wave, *lairs.front());
    }
    if (director.toCome > 0)
        release(turn, ground, director, *at(lairs, (director.released + director.wave - 1) % countOf(lairs)));
    director.nextAt = director.toCome > 0 ? turn.now() + settings.releaseTicks : 0;
}

void takeKits(Turn& turn, Entity& player) {
    turn.forEach<Kit>([&](Entity& entity, const Kit& kit) {
        if (!entity.body().box().overlaps(player.body().box()))
            return;
        int& health = player.get<Pilot>().health;
        health = std::min(health + kit.amount, turn.content.settings.topdown.health);
        entity.doomed = true;
        turn.announce(EventKind::Pickup, entity, player.get<Player>().id);
    });
}

} // namespace fuseyard::topdown
