#include "gamecore/games/platformer/rules/platformer_game.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/enemies.h"
#include "gamecore/games/platformer/rules/fixtures.h"
#include "gamecore/games/platformer/rules/heroes.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/games/platformer/rules/platformer_script_adapter.h"

#include <QJsonArray>

#include <algorithm>

namespace fuseyard::platformer {
namespace {

constexpr std::array actionTable{Action::Left,    Action::Right, Action::Up,    Action::Down,
                                 Action::Jump,    Action::Run,   Action::Shoot, Action::Weapon,
                                 Action::Special, Action::Taunt, Action::Pause};

class Platformer final : public Game {
public:
    const char* name() const override { return "platformer"; }
    QString label() const override { return phrase("Platformer"); }

    std::span<const Mode* const> modes() const override {
        static const std::vector<const Mode*> all{&deathmatchMode(), &raceMode()};
        return all;
    }

    std::span<const Action> actions() const override { return actionTable; }

    const ScriptAdapter& scriptAdapter() const override { return platformer::scriptAdapter(); }

    const Mode& defaultMode(const Map& map) const override {
        return raceMode().suits(map) ? raceMode() : deathmatchMode();
    }

    Map prepare(const Map& map) const override { return map; }
    int firstLevel(const Content&) const override { return 0; }

    void populate(TickContext& context) const override {
        // Blocks first: enemies must keep out of them.
        for (const bool enemies : {false, true}) {
            const Terrain terrain = terrainOf(context.content, context.world);
            for (Entity entity : context.content.placed) {
                Body& body = entity.body();
                if (entity.has<Enemy>() != enemies || body.level != context.world.match.level ||
                    (enemies && context.content.options.peaceful))
                    continue;
                if ((entity.has<Goal>() || entity.has<Checkpoint>()) && !modeOf(context.content).usesGoals())
                    continue;
                if (enemies)
                    body.moveTo(terrain.nearestFree(body.box()));
                scriptAdapter().initSpawned(context, entity);
                context.spawn(entity);
            }
            context.commitEntities();
        }
    }

    void admit(TickContext& context, Entity& player) const override {
        enterHero(context, terrainOf(context.content, context.world), player, SpawnChoice::First);
    }

    void stand(TickContext& context, Entity& player, int, Vec place) const override {
        Body& body = player.body();
        const Box wanted = body.box().moved(place - body.box().centre());
        body.moveTo(terrainOf(context.content, context.world).nearestFree(wanted));
        body.grounded = false;
        EntityId& checkpoint = player.get<Hero>().checkpoint;
        if (const Entity* flag = context.world.find(checkpoint); !flag || !flag->has<Checkpoint>())
            checkpoint = 0;
    }

    void cheat(TickContext& context, Entity& player, Cheat cheat) const override {
        auto& health = player.get<Health>();
        if (cheat == Cheat::FullAmmunition) {
            for (int weapon = 1; weapon < weaponCount; ++weapon)
                player.get<Hero>().ammo(weapon) = weaponOf(context.content, weapon).get<Bullet>().mostAmmo;
        } else if (cheat == Cheat::FullHealth && health.current > 0) {
            health.current = health.full;
        } else if (cheat == Cheat::Revive && health.current == 0) {
            health.returnsAt = context.now();
        } else if (cheat == Cheat::KillAll) {
            context.forEach<Health>([&](Entity& other, const Health&) {
                if (&other != &player && inPlay(other))
                    kill(context, other, 0);
            });
        }
    }

    void advance(TickContext& context) const override {
        movePlatforms(context);
        const Terrain terrain = terrainOf(context.content, context.world);
        moveHeroes(context, terrain);
        moveEnemies(context, terrain, fightersOf(context));
        const Fighters fighters = fightersOf(context);
        moveBullets(context, terrain, fighters);
        strikeWithSpecials(context, terrain, fighters);
        strikeWithEnemies(context, fighters);
        touchFixtures(context, fighters);
    }

    void predict(TickContext& context, Entity& player) const override {
        movePlatforms(context);
        const Terrain terrain = terrainOf(context.content, context.world);
        predictHero(context, terrain, player);
        context.forEach<Bullet>([&](Entity& entity, Bullet& bullet) {
            entity.markedForRemoval = !isPredicted(entity, player.get<Player>().id);
            bullet.expiresAt = std::max(bullet.expiresAt, context.now() + 1);
        });
        // Only the server says who scores.
        const int points = player.get<Player>().points;
        const Fighters fighters = fightersOf(context);
        moveBullets(context, terrain, fighters);
        if (context.now() < player.get<Special>().endsAt)
            strikeWithSpecials(context, terrain, fighters);
        player.get<Player>().points = points;
        touchSprings(context, player);
    }

    bool isPredicted(const Entity& entity, PlayerId player) const override {
        return entity.has<Mover>() || entity.has<Spring>() ||
               (entity.has<Bullet>() && entity.get<Bullet>().owner == player);
    }

    QJsonObject describePlayer(const Content&, const World& world, const Entity& player) const override {
        constexpr int endless = -1;
        const auto& hero = player.get<Hero>();
        const auto& health = player.get<Health>();
        const auto ticksUntil = [&](Tick deadline) { return std::max(0, deadline - world.tick); };
        return {{"x", player.body().x.toDouble()},
                {"y", player.body().y.toDouble()},
                {"health", health.current},
                {"full_health", health.full},
                {"weapon", hero.weapon},
                {"ammo", QJsonArray{endless, hero.ammo1, hero.ammo2, hero.ammo3}},
                {"intoxicated_ticks", ticksUntil(hero.intoxicatedUntil)},
                {"invincible_ticks", ticksUntil(hero.invincibleUntil)},
                {"special_ticks", ticksUntil(player.get<Special>().readyAt)},
                {"return_ticks", health.current > 0 ? 0 : ticksUntil(health.returnsAt)}};
    }
};

} // namespace

const Game& game() {
    static const Platformer rules;
    return rules;
}

} // namespace fuseyard::platformer
