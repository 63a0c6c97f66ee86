#include "gamecore/games/topdown/rules/modes.h"
#include "gamecore/games/topdown/rules/pilots.h"
#include "gamecore/games/topdown/rules/projectiles.h"
#include "gamecore/games/topdown/settings.h"

#include <QJsonObject>

namespace fuseyard::topdown {
namespace {

/// Helicopters shoot each other down until the clock runs out. The dead respawn after a delay, and repair kits appear
/// at random. Weapons and kits wait for a second player.
class ArenaMode final : public TopdownMode {
public:
    ArenaMode()
        : TopdownMode({.name = "arena",
                       .label = QT_TRANSLATE_NOOP("Fuseyard", "Arena"),
                       .goal = QT_TRANSLATE_NOOP(
                           "Fuseyard", "Shoot down the most helicopters. Aim with the mouse, and click to fire."),
                       .localPlayers = 4,
                       .needsOwnSpawns = true,
                       .matchSettings = "match.score-limit match.items",
                       .usualBots = 3},
                      {.playersAreRivals = true, .playersFly = true, .shotPrefab = "rocket"}) {}

    Tick duration(const Settings& settings) const override { return configuredDuration(settings); }
    bool usesAction(const Settings&, Action action) const override {
        return action != Action::Trap && action != Action::Special;
    }

    Fixed playerSpeed(const Content& content) const override { return settingsOf(content).flyingSpeed; }

    void equip(const Content&, Entity& player) const override {
        constexpr Fixed helicopterSize = 28_u;
        player.body().width = helicopterSize;
        player.body().height = helicopterSize;
    }

    void useWeapons(TickContext& context, Entity& player) const override {
        const TopdownSettings& settings = settingsOf(context.content);
        const auto& controls = player.get<Player>();
        auto& pilot = player.get<Pilot>();
        const bool wantsToFire = has(controls.held, Action::Shoot) || has(controls.held, Action::Special);
        if (!wantsToFire || context.now() < pilot.nextShotAt || !hasRivals(context.world))
            return;
        if (shotsInFlight(context.world, controls.id) >= settings.arenaMissiles && !controls.endlessAmmunition)
            return;
        player.get<Player>().protectedUntil = 0;
        pilot.shotAt = context.now();
        pilot.nextShotAt = context.now() + settings.arenaMissileTicks;
        launch(context, player, traits.shotPrefab, controls.aim, settings.arenaMissileDamage);
    }

    void rewardKill(TickContext&, Entity& killer, const Entity& victim) const override {
        if (victim.has<Pilot>() && &victim != &killer)
            ++killer.get<Player>().points;
    }

    /// A helicopter's missiles vanish with it.
    void onPlayerDeath(TickContext& context, const Entity& player) const override {
        context.forEach<Projectile>([&](Entity& shot, const Projectile& projectile) {
            shot.markedForRemoval = projectile.owner == player.get<Player>().id;
        });
    }

    void describePlayer(const Content& content, const World& world, const Entity& player,
                        QJsonObject& report) const override {
        const TopdownSettings& settings = settingsOf(content);
        const auto& pilot = player.get<Pilot>();
        report["missiles"] = std::max(0, settings.arenaMissiles - shotsInFlight(world, player.get<Player>().id));
        report["armed"] = hasRivals(world);
        report["return_ticks"] = pilot.health > 0 ? 0 : std::max(0, pilot.hurtAt + settings.returnTicks - world.tick);
    }

    void runDirector(TickContext& context, const Ground& ground, Director& director) const override {
        const TopdownSettings& settings = settingsOf(context.content);
        context.forEach<Pilot>([&](Entity& player, const Pilot& pilot) {
            if (pilot.health > 0 || context.now() < pilot.hurtAt + settings.returnTicks)
                return;
            revivePilot(context, ground, player);
            player.get<Player>().protectedUntil = context.now() + context.content.settings.match.protectionTicks;
        });
        if (!hasRivals(context.world) || !context.content.settings.match.items) {
            director.nextAt = 0;
        } else if (director.nextAt == 0) {
            // The present tick is the first of the wait.
            director.nextAt = context.now() - 1 + settings.kitTicks;
        } else if (context.now() >= director.nextAt) {
            director.nextAt = context.now() + settings.kitTicks;
            if (std::ranges::count_if(context.world.entities, &Entity::has<Kit>) < settings.mostKits)
                spawnKit(context, ground);
        }
    }

private:
    static bool hasRivals(const World& world) { return world.roster.size() > 1; }

    /// Puts a repair kit on a random free cell. It gives up if none turns up in a fixed number of draws.
    static void spawnKit(TickContext& context, const Ground& ground) {
        constexpr int attempts = 256;
        Random& random = context.world.match.random;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const int x = random.below(ground.size().width);
            const int y = random.below(ground.size().height);
            const Cell cell{x, y};
            const auto isThere = [&](const Entity& entity) {
                return (entity.has<Kit>() || entity.has<Pilot>()) && entity.body().box().overlaps(boxOf(cell));
            };
            if (!ground.isWalkable(cell) || std::ranges::any_of(context.world.entities, isThere))
                continue;
            Entity kit = makeEntityAt(context.content, context.world, "kit", boxOf(cell).centre());
            kit.get<Kit>().amount = settingsOf(context.content).kitStep * (1 + random.below(3));
            context.spawn(kit);
            return;
        }
    }
};

} // namespace

const TopdownMode& arenaMode() {
    static const ArenaMode mode;
    return mode;
}

} // namespace fuseyard::topdown
