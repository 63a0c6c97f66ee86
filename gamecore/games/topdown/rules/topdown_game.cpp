#include "gamecore/games/topdown/rules/topdown_game.h"

#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/modes.h"
#include "gamecore/games/topdown/rules/monsters.h"
#include "gamecore/games/topdown/rules/orders.h"
#include "gamecore/games/topdown/rules/pilots.h"
#include "gamecore/games/topdown/settings.h"

namespace fuseyard::topdown {
namespace {

constexpr std::array topdownActions{Action::Left,  Action::Right,   Action::Up,   Action::Down,
                                    Action::Shoot, Action::Special, Action::Trap, Action::Pause};

/// Whether an object of the map takes part in a match with this mode and these options.
bool isInPlay(const Content& content, const Entity& entity) {
    const ModeTraits& traits = modeOf(content).traits;
    if (entity.has<Monster>() && content.options.peaceful)
        return false;
    if (entity.has<MonsterGate>() && !traits.hasWaves)
        return false;
    return !entity.has<Trap>() || traits.hasTraps;
}

/// Answers the engine's calls, and puts the phases of a tick in order.
class Topdown final : public Game {
public:
    const char* name() const override { return "topdown"; }
    QString label() const override { return phrase("Top-down"); }

    std::span<const Mode* const> modes() const override {
        static const std::vector<const Mode*> all{&arenaMode(), &defenceMode()};
        return all;
    }

    std::span<const Action> actions() const override { return topdownActions; }
    bool aims() const override { return true; }
    const ScriptAdapter& scriptAdapter() const override { return topdown::scriptAdapter(); }

    const Mode& defaultMode(const Map& map) const override {
        return defenceMode().suits(map) ? defenceMode() : arenaMode();
    }

    Map prepare(const Map& map) const override { return map; }
    int firstLevel(const Content&) const override { return 0; }

    void populate(TickContext& context) const override {
        context.spawn(makeEntityAt(context.content, context.world, "director", {}));
        for (Entity entity : context.content.placed) {
            if (entity.body().level != context.world.match.level || !isInPlay(context.content, entity))
                continue;
            scriptAdapter().initSpawned(context, entity);
            context.spawn(entity);
        }
    }

    void initPlayer(TickContext& context, Entity& player) const override {
        auto& pilot = player.get<Pilot>();
        const auto hasSameSeat = [&](const Entity& other) {
            return other.has<Pilot>() && other.get<Pilot>().seat == pilot.seat;
        };
        while (std::ranges::any_of(context.world.entities, hasSameSeat))
            ++pilot.seat;
        modeOf(context.content).equip(context.content, player);
        spawnPilot(context, Ground(context.content, context.world), player);
    }

    Career careerOf(const Content& content, const Entity& player) const override {
        return modeOf(content).careerOf(player);
    }

    void resumeCareer(const Content& content, Entity& player, const Career& career) const override {
        modeOf(content).resumeCareer(content, player, career);
    }

    std::optional<OrderCommand> orderAt(const Entity& player, Cell cell) const override {
        const Skill trap = player.get<Pilot>().trapInHand;
        if (trap == noTrap)
            return std::nullopt;
        return OrderCommand{nameOf(trap), cell};
    }

    QString whyRefused(const Content& content, const World& world, const Entity& player,
                       const OrderCommand& order) const override {
        return topdown::whyRefused(content, world, player, order);
    }

    void executeOrder(TickContext& context, Entity& player, const OrderCommand& order) const override {
        topdown::executeOrder(context, player, order);
    }

    void placePlayer(TickContext& context, Entity& player, int, Vec place) const override {
        placePilot(context, Ground(context.content, context.world), player, place);
    }

    void cheat(TickContext& context, Entity& player, Cheat cheat) const override {
        constexpr int plenty = 990;
        auto& pilot = player.get<Pilot>();
        if (cheat == Cheat::FullAmmunition) {
            pilot.money = std::max(pilot.money, plenty);
            pilot.nextMissileAt = 0;
        } else if (cheat == Cheat::FullHealth && pilot.health > 0) {
            pilot.health = settingsOf(context.content).health;
        } else if (cheat == Cheat::Revive && pilot.health == 0 && context.world.match.status != Status::Finished) {
            spawnPilot(context, Ground(context.content, context.world), player);
            context.world.match.status = Status::Playing;
        } else if (cheat == Cheat::KillAll) {
            const bool hasRivals = modeOf(context.content).traits.playersAreRivals;
            for (Entity& other : context.world.entities)
                if (other.has<Monster>() || (hasRivals && other.has<Pilot>() && &other != &player))
                    hurt(context, other, std::numeric_limits<int>::max(), 0);
        }
    }

    void advance(TickContext& context) const override {
        const TopdownMode& mode = modeOf(context.content);
        const Ground ground(context.content, context.world);
        context.forEach<Pilot>([&](Entity& player, const Pilot& pilot) {
            if (pilot.health == 0)
                return;
            movePlayer(context, ground, player);
            mode.useWeapons(context, player);
            takeKits(context, player);
        });
        moveMonsters(context, ground);
        const Targets targets = targetsOf(context);
        moveProjectiles(context, ground, targets);
        triggerNeedles(context, targets);
        context.forEach<Director>(
            [&](const Entity&, Director& director) { mode.runDirector(context, ground, director); });
    }

    void predict(TickContext& context, Entity& player) const override {
        const Ground ground(context.content, context.world);
        if (player.get<Pilot>().health > 0) {
            movePlayer(context, ground, player);
            modeOf(context.content).useWeapons(context, player);
        }
        const Targets targets = targetsOf(context);
        context.forEach<Projectile>([&](Entity& shot, const Projectile&) {
            if (isPredicted(shot, player.get<Player>().id))
                flyShot(context, ground, targets, shot);
        });
    }

    bool isShotTarget(const Entity& entity) const override { return isTarget(entity); }

    bool isPredicted(const Entity& entity, PlayerId player) const override {
        return entity.has<Projectile>() && entity.get<Projectile>().owner == player;
    }

    QJsonObject describePlayer(const Content& content, const World& world, const Entity& player) const override {
        const TopdownSettings& settings = settingsOf(content);
        const auto& pilot = player.get<Pilot>();
        QJsonObject report{{"x", player.body().x.toDouble()},
                           {"y", player.body().y.toDouble()},
                           {"heading", player.get<Player>().aim},
                           {"health", pilot.health},
                           {"full_health", settings.health}};
        modeOf(content).describePlayer(content, world, player, report);
        return report;
    }
};

} // namespace

const Game& game() {
    static const Topdown rules;
    return rules;
}

} // namespace fuseyard::topdown
