#include "gamecore/games/platformer/rules/modes.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/adventure_mode.h"
#include "gamecore/games/platformer/rules/capture_the_flag_mode.h"
#include "gamecore/games/platformer/rules/deathmatch_mode.h"
#include "gamecore/games/platformer/rules/heroes.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/games/platformer/rules/race_mode.h"
#include "gamecore/games/platformer/rules/team_deathmatch_mode.h"
#include "gamecore/games/platformer/team_components.h"
#include "gamecore/map/own_prefabs.h"

namespace fuseyard::platformer {
namespace {

template <typename ModeClass>
const PlatformerMode* instanceOf() {
    static const ModeClass mode;
    return &mode;
}

} // namespace

int countOnFirstLevel(const Map& map, const QString& prefab) {
    const auto isOne = [&](const Object& object) { return basePrefabOf(map, object) == prefab; };
    return static_cast<int>(std::ranges::count_if(*map.levels.front().objects, isOne));
}

bool firstLevelHas(const Map& map, const QString& prefab) {
    return countOnFirstLevel(map, prefab) > 0;
}

std::span<const Mode* const> allModes() {
    static const std::vector<const Mode*> modes{
        instanceOf<DeathmatchMode>(),     instanceOf<RaceMode>(),           instanceOf<AdventureMode>(),
        instanceOf<TeamDeathmatchMode>(), instanceOf<CaptureTheFlagMode>(),
    };
    return modes;
}

const PlatformerMode& defaultModeFor(const Map& map) {
    for (const PlatformerMode* mode : {instanceOf<RaceMode>(), instanceOf<CaptureTheFlagMode>()})
        if (mode->suits(map))
            return *mode;
    return *instanceOf<DeathmatchMode>();
}

const PlatformerMode& modeOf(const Content& content) {
    Q_ASSERT(dynamic_cast<const PlatformerMode*>(content.mode));
    return static_cast<const PlatformerMode&>(*content.mode);
}

bool PlatformerMode::includes(const Entity& object) const {
    return !object.has<TeamFlag>() && (usesGoals() || !object.hasAny<Goal, Checkpoint>());
}

bool PlatformerMode::usesAction(const Settings& settings, Action action) const {
    return action != Action::Special || settings.of<PlatformerSettings>().specials;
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
