#include "gamecore/games/topdown/rules/directing.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/topdown/rules/pilots.h"
#include "gamecore/games/topdown/rules/waves.h"
#include "gamecore/games/topdown/settings.h"

#include <numeric>

namespace fuseyard::topdown {
namespace {

void revive(TickContext& context, const Ground& ground, Entity& player) {
    enterPilot(context, ground, player);
    context.emitEvent(EventKind::Appear, player);
}

void layKit(TickContext& context, const Ground& ground) {
    constexpr int tries = 256;
    Random& random = context.world.match.random;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Cell cell{random.below(ground.size().width), random.below(ground.size().height)};
        const auto isThere = [&](const Entity& entity) {
            return (entity.has<Kit>() || entity.has<Pilot>()) && entity.body().box().overlaps(boxOf(cell));
        };
        if (!ground.isWalkable(cell) || std::ranges::any_of(context.world.entities, isThere))
            continue;
        Entity kit = madeAt(context.content, context.world, "kit", boxOf(cell).centre());
        kit.get<Kit>().amount = settingsOf(context.content).kitStep * (1 + random.below(3));
        return context.spawn(kit);
    }
}

Wave waveOf(const Map& map, int number) {
    const std::vector<Wave> waves = wavesOf(map);
    return at(waves, std::clamp(number, 1, countOf(waves)) - 1);
}

void release(TickContext& context, const Ground& ground, Director& director, const Entity& lair) {
    const Wave wave = waveOf(context.content.map, director.wave);
    int kind = 0;
    for (int before = director.released; kind + 1 < countOf(wave) && before >= at(wave, kind); ++kind)
        before -= at(wave, kind);
    Entity creep = madeAt(context.content, context.world, at(creepPrefabs, kind), middleOf(lair));
    creep.body().moveTo(ground.terrain().nearestFree(creep.body().box()));
    creep.get<Creep>().health = creep.get<Creep>().fullHealth;
    context.emitEvent(EventKind::Appear, creep);
    context.spawn(creep);
    ++director.released;
    --director.toCome;
}

} // namespace

void directArena(TickContext& context, const Ground& ground, Director& director) {
    const TopdownSettings& settings = settingsOf(context.content);
    context.forEach<Pilot>([&](Entity& player, const Pilot& pilot) {
        if (pilot.health == 0 && context.now() >= pilot.hurtAt + settings.returnTicks)
            revive(context, ground, player);
    });
    if (context.world.roster.size() < 2 || director.nextAt == 0) {
        director.nextAt = context.world.roster.size() < 2 ? 0 : context.now() - 1 + settings.kitTicks;
    } else if (context.now() >= director.nextAt) {
        director.nextAt = context.now() + settings.kitTicks;
        if (std::ranges::count_if(context.world.entities, &Entity::has<Kit>) < settings.mostKits)
            layKit(context, ground);
    }
}

void directDefence(TickContext& context, const Ground& ground, Director& director) {
    const TopdownSettings& settings = settingsOf(context.content);
    if (context.world.roster.empty())
        return;
    if (context.countPlayers([](const Player& player) { return !player.out; }) == 0) {
        context.world.match.status = Status::Lost;
        return;
    }
    std::vector<const Entity*> lairs;
    context.forEach<Lair>([&](const Entity& lair, const Lair&) { lairs.push_back(&lair); });
    const bool isCleared = director.toCome == 0 && std::ranges::none_of(context.world.entities, [](const Entity& each) {
                               return each.has<Creep>() && !each.markedForRemoval;
                           });
    if (director.toCome == 0 && director.wave > 0 && director.nextAt == 0) {
        if (!isCleared)
            return;
        director.nextAt = context.now() + settings.restTicks;
    }
    if (isCleared)
        context.forEach<Pilot>([&](Entity& player, const Pilot& pilot) {
            if (pilot.health == 0)
                revive(context, ground, player);
        });
    if (context.now() < director.nextAt || lairs.empty() || context.content.options.peaceful)
        return;
    if (director.toCome == 0) {
        const Wave wave = waveOf(context.content.map, director.wave + 1);
        director = {director.wave + 1, 0, std::reduce(wave.begin(), wave.end())};
        context.emitEvent(EventKind::Wave, *lairs.front());
    }
    if (director.toCome > 0)
        release(context, ground, director, *at(lairs, (director.released + director.wave - 1) % countOf(lairs)));
    director.nextAt = director.toCome > 0 ? context.now() + settings.releaseTicks : 0;
}

void takeKits(TickContext& context, Entity& player) {
    context.forEach<Kit>([&](Entity& entity, const Kit& kit) {
        if (!entity.body().box().overlaps(player.body().box()))
            return;
        int& health = player.get<Pilot>().health;
        health = std::min(health + kit.amount, settingsOf(context.content).health);
        entity.markedForRemoval = true;
        context.emitEvent(EventKind::Pickup, entity, player.get<Player>().id);
    });
}

} // namespace fuseyard::topdown
