#include "gamecore/games/platformer/rules/platformer_game.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/enemies.h"
#include "gamecore/games/platformer/rules/fixtures.h"
#include "gamecore/games/platformer/rules/heroes.h"
#include "gamecore/games/platformer/rules/platformer_script_adapter.h"
#include "gamecore/map/own_prefabs.h"

#include <QJsonArray>

#include <algorithm>

namespace fuseyard::platformer {
namespace {

constexpr std::array modeTable{
    Mode{"deathmatch", QT_TRANSLATE_NOOP("Fuseyard", "Deathmatch"),
         QT_TRANSLATE_NOOP("Fuseyard", "Have the most points when the clock runs out. Hits, kills and coins score."),
         true, 4},
    Mode{"race", QT_TRANSLATE_NOOP("Fuseyard", "Race"),
         QT_TRANSLATE_NOOP("Fuseyard",
                           "Be the first at the chequered flag. After a death you return to your last checkpoint."),
         false, 4, 1, true},
};

constexpr std::array actionTable{Action::Left,    Action::Right, Action::Up,    Action::Down,
                                 Action::Jump,    Action::Run,   Action::Shoot, Action::Weapon,
                                 Action::Special, Action::Taunt, Action::Pause};

class Platformer final : public Game {
public:
    const char* name() const override { return "platformer"; }
    QString label() const override { return phrase("Platformer"); }
    std::span<const Mode> modes() const override { return modeTable; }
    std::span<const Action> actions() const override { return actionTable; }

    const ScriptAdapter& scriptAdapter() const override { return platformer::scriptAdapter(); }

    QString defaultMode(const Map& map) const override {
        const auto& objects = *map.levels.front().objects;
        return std::ranges::any_of(objects, [&](const Object& object) { return basePrefabOf(map, object) == "goal"; })
                   ? "race"
                   : "deathmatch";
    }

    bool suits(const Map& map, const Mode& mode) const override { return mode.timed || defaultMode(map) == mode.name; }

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
                if ((entity.has<Goal>() || entity.has<Checkpoint>()) && !context.inMode("race"))
                    continue;
                if (enemies)
                    body.moveTo(terrain.nearestFree(body.box()));
                scriptAdapter().initSpawned(context, entity);
                context.spawn(entity);
            }
            context.settle();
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
        auto& vitals = player.get<Vitals>();
        if (cheat == Cheat::FullAmmunition) {
            for (int weapon = 1; weapon < weaponCount; ++weapon)
                player.get<Hero>().ammo(weapon) = weaponOf(context.content, weapon).get<Bullet>().mostAmmo;
        } else if (cheat == Cheat::FullHealth && vitals.health > 0) {
            vitals.health = vitals.fullHealth;
        } else if (cheat == Cheat::Revive && vitals.health == 0) {
            vitals.returnsAt = context.now();
        } else if (cheat == Cheat::KillAll) {
            context.forEach<Vitals>([&](Entity& other, const Vitals&) {
                if (&other != &player && inPlay(other))
                    kill(context, other, 0);
            });
        }
    }

    std::vector<Cell> goalCells(const Content& content, const World& world) const override {
        const GridSize size = at(content.map.levels, world.match.level).size;
        std::vector<Cell> cells;
        for (const Entity& entity : world.entities) {
            if (!entity.has<Goal>())
                continue;
            const Box box = entity.body().box();
            const Cell first = size.clamped(cellAt({box.x, box.y}));
            const Cell last = size.clamped(cellAt({box.right() - 1_u, box.bottom() - 1_u}));
            for (int y = first.y; y <= last.y; ++y)
                for (int x = first.x; x <= last.x; ++x)
                    cells.push_back({x, y});
        }
        return cells;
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
        judgeRace(context);
    }

    void predict(TickContext& context, Entity& player) const override {
        movePlatforms(context);
        const Terrain terrain = terrainOf(context.content, context.world);
        predictHero(context, terrain, player);
        context.forEach<Bullet>([&](Entity& entity, Bullet& bullet) {
            entity.doomed = !isPredicted(entity, player.get<Player>().id);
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
        const auto& vitals = player.get<Vitals>();
        const auto ticksUntil = [&](Tick deadline) { return std::max(0, deadline - world.tick); };
        return {{"x", player.body().x.toDouble()},
                {"y", player.body().y.toDouble()},
                {"health", vitals.health},
                {"full_health", vitals.fullHealth},
                {"weapon", hero.weapon},
                {"ammo", QJsonArray{endless, hero.ammo1, hero.ammo2, hero.ammo3}},
                {"intoxicated_ticks", ticksUntil(hero.intoxicatedUntil)},
                {"invincible_ticks", ticksUntil(hero.invincibleUntil)},
                {"special_ticks", ticksUntil(player.get<Special>().readyAt)},
                {"return_ticks", vitals.health > 0 ? 0 : ticksUntil(vitals.returnsAt)}};
    }

private:
    static void judgeRace(TickContext& context) {
        const int finished = context.countPlayers([](const Player& player) { return player.finishedAt != 0; });
        if (finished > 0 && finished == countOf(context.world.roster))
            context.world.match.status = finished == 1 ? Status::Won : Status::Finished;
    }
};

} // namespace

const Game& game() {
    static const Platformer rules;
    return rules;
}

} // namespace fuseyard::platformer
