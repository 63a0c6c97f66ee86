#include "gamecore/games/platformer/rules/modes.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/adventure_mode.h"
#include "gamecore/games/platformer/rules/deathmatch_mode.h"
#include "gamecore/games/platformer/rules/heroes.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/games/platformer/rules/race_mode.h"
#include "gamecore/map/own_prefabs.h"

namespace fuseyard::platformer {
namespace {

template <typename ModeClass>
const PlatformerMode* instanceOf() {
    static const ModeClass mode;
    return &mode;
}

} // namespace

bool firstLevelHas(const Map& map, const QString& prefab) {
    const auto isOne = [&](const Object& object) { return basePrefabOf(map, object) == prefab; };
    return std::ranges::any_of(*map.levels.front().objects, isOne);
}

std::span<const Mode* const> allModes() {
    static const std::vector<const Mode*> modes{
        instanceOf<DeathmatchMode>(),
        instanceOf<RaceMode>(),
        instanceOf<AdventureMode>(),
    };
    return modes;
}

const PlatformerMode& defaultModeFor(const Map& map) {
    const PlatformerMode& race = *instanceOf<RaceMode>();
    return race.suits(map) ? race : *instanceOf<DeathmatchMode>();
}

const PlatformerMode& modeOf(const Content& content) {
    Q_ASSERT(dynamic_cast<const PlatformerMode*>(content.mode));
    return static_cast<const PlatformerMode&>(*content.mode);
}

bool PlatformerMode::includes(const Entity& object) const {
    return usesGoals() || !(object.has<Goal>() || object.has<Checkpoint>());
}

void PlatformerMode::onGoal(TickContext& context, const Entity&, Entity& hero) const {
    auto& player = hero.get<Player>();
    player.finishedAt = context.now();
    player.out = true;
    hero.body().vx = 0_u;
    if (context.world.match.endsAt == 0)
        context.world.match.endsAt = context.now() + context.content.settings.match.graceSeconds * ticksPerSecond;
    context.emitEvent(EventKind::Goal, hero);
}

void PlatformerMode::enterLevel(TickContext& context) const {
    const Terrain terrain = terrainOf(context.content, context.world);
    context.forEach<Hero>([&](Entity& entity, Hero& hero) {
        setReturnPoint(hero, 0);
        entity.get<Player>().finishedAt = 0;
        spawnHero(context, terrain, entity, SpawnChoice::First);
        context.emitEvent(EventKind::Door, entity);
    });
}

void PlatformerMode::advance(TickContext& context) const {
    const int finished = context.countPlayers([](const Player& player) { return player.finishedAt != 0; });
    if (finished > 0 && finished == countOf(context.world.roster))
        context.world.match.status = finished == 1 ? Status::Won : Status::Finished;
}

} // namespace fuseyard::platformer
