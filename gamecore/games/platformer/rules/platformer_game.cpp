#include "gamecore/games/platformer/rules/platformer_game.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/descriptions.h"
#include "gamecore/games/platformer/rules/heroes.h"
#include "gamecore/games/platformer/rules/mechanisms.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/games/platformer/rules/neighbours.h"
#include "gamecore/games/platformer/rules/platformer_script_adapter.h"
#include "gamecore/games/platformer/rules/weapons.h"
#include "gamecore/games/platformer/rules/world_tick.h"
#include "gamecore/rules/solids.h"

#include <algorithm>

namespace fuseyard::platformer {
namespace {

constexpr std::array actionTable{Action::Left,    Action::Right, Action::Up,    Action::Down,
                                 Action::Jump,    Action::Run,   Action::Shoot, Action::Weapon,
                                 Action::Special, Action::Taunt, Action::Pause};

enum class ObjectGroup : std::uint8_t { Enemies, Others };

/// Puts one group of a level's objects into the world.
void spawnObjects(TickContext& context, int level, ObjectGroup group) {
    const bool wantsEnemies = group == ObjectGroup::Enemies;
    const PlatformerMode& mode = modeOf(context.content);
    const Terrain terrain = solidsOf(context.content, context.world, level);
    for (const Entity& object : context.content.placed) {
        const bool onThisLevel = object.body().level == level;
        if (object.has<Enemy>() != wantsEnemies || !onThisLevel || !mode.includes(object))
            continue;
        if (object.has<Item>() && !mode.usesGoals() && !context.content.settings.match.items)
            continue;
        Entity entity = object;
        if (wantsEnemies)
            entity.body().moveTo(terrain.nearestFree(entity.body().box()));
        scriptAdapter().initSpawned(context, entity);
        context.spawn(entity);
    }
    context.commitEntities();
}

/// A game without enemies goes on as if its bosses had been defeated.
void openGatesOfBosses(TickContext& context) {
    for (const Entity& object : context.content.placed)
        if (const auto* boss = object.tryGet<Boss>())
            setLinkedGate(context, boss->gate, object.body().level, true);
    context.forEach<Gate>([](Entity& gate, const Gate&) { initMechanism(gate); });
}

/// Connects the platformer's rules to the engine.
class PlatformerGame final : public Game {
public:
    const char* name() const override { return "platformer"; }
    QString label() const override { return phrase("Platformer"); }

    std::span<const Mode* const> modes() const override { return allModes(); }
    std::span<const Action> actions() const override { return actionTable; }

    const ScriptAdapter& scriptAdapter() const override { return platformer::scriptAdapter(); }

    const Mode& defaultMode(const Map& map) const override { return defaultModeFor(map); }

    Map prepare(const Map& map) const override { return withPassages(map); }
    int firstLevel(const Content&) const override { return 0; }

    void populate(TickContext& context) const override {
        const PlatformerMode& mode = modeOf(context.content);
        for (int level = 0; level < countOf(context.content.map.levels); ++level) {
            if (level != context.world.match.level && !mode.spansLevels())
                continue;
            // The enemies come last, because they must be moved out of the blocks.
            spawnObjects(context, level, ObjectGroup::Others);
            if (!context.content.options.peaceful)
                spawnObjects(context, level, ObjectGroup::Enemies);
        }
        if (context.content.options.peaceful)
            openGatesOfBosses(context);
        mode.onPopulated(context);
    }

    void initPlayer(TickContext& context, Entity& player) const override {
        modeOf(context.content).onJoin(context, player);
        spawnHero(context, terrainOf(context.content, context.world), player, SpawnChoice::First);
    }

    void placePlayer(TickContext& context, Entity& player, int, Vec place) const override {
        Body& body = player.body();
        const Box wanted = body.box().moved(place - body.box().centre());
        body.moveTo(terrainOf(context.content, context.world).nearestFree(wanted));
        body.grounded = false;
        EntityId& checkpoint = player.get<Hero>().checkpoint;
        // The designer may have removed the checkpoint during the playtest.
        const Entity* found = context.world.find(checkpoint);
        if (!found || !found->hasAny<Checkpoint, Door>())
            checkpoint = 0;
    }

    void cheat(TickContext& context, Entity& player, Cheat cheat) const override {
        auto& health = player.get<Health>();
        if (cheat == Cheat::FullAmmunition) {
            for (int weapon = 1; weapon < weaponCount; ++weapon)
                player.get<Hero>().ammo(weapon) = weaponOf(context.content, weapon).get<Bullet>().maxAmmo;
        } else if (cheat == Cheat::FullHealth && health.current > 0) {
            health.current = health.full;
        } else if (cheat == Cheat::Revive && health.current == 0) {
            health.returnsAt = context.now();
            player.get<Hero>().lives = std::max(player.get<Hero>().lives, 1);
        } else if (cheat == Cheat::KillAll) {
            context.forEachOnLevel<Health>([&](Entity& other, const Health&) {
                if (&other != &player && inPlay(other))
                    kill(context, other, 0);
            });
        }
    }

    void advance(TickContext& context) const override { advanceWorld(context); }
    void predict(TickContext& context, Entity& player) const override { predictWorld(context, player); }
    bool isPredicted(const Entity& entity, PlayerId player) const override { return isPredictedFor(entity, player); }
    bool isShotTarget(const Entity& entity) const override { return entity.has<Health>() && inPlay(entity); }

    StateArt artInState(const Entity& entity, const QString& ownArt) const override {
        return {mechanismArt(entity, ownArt), entity.has<Crumble>() && entity.get<Crumble>().returnsAt != 0};
    }

    QJsonObject describePlayer(const Content& content, const World& world, const Entity& player) const override {
        return describeHero(content, world, player);
    }
    QJsonObject describeMatch(const Content& content, const World& world) const override {
        return describePlatformerMatch(content, world);
    }
    QString describeEvent(const Content& content, const World& world, const Event& event) const override {
        return feedLineFor(content, world, event);
    }
    QStringList tipsFor(const Content& content) const override { return tipsForParts(content); }
};

} // namespace

const Game& game() {
    static const PlatformerGame rules;
    return rules;
}

} // namespace fuseyard::platformer
