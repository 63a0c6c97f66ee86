#include "gamecore/games/topdown/rules/topdown_game.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/creeps.h"
#include "gamecore/games/topdown/rules/directing.h"
#include "gamecore/games/topdown/rules/modes.h"
#include "gamecore/games/topdown/rules/orders.h"
#include "gamecore/games/topdown/rules/pilots.h"
#include "gamecore/games/topdown/rules/skills.h"
#include "gamecore/games/topdown/settings.h"

#include <QJsonArray>

namespace fuseyard::topdown {
namespace {

constexpr std::array topdownActions{Action::Left,  Action::Right,   Action::Up,   Action::Down,
                                    Action::Shoot, Action::Special, Action::Trap, Action::Pause};

Director directorOf(const World& world) {
    const auto found = std::ranges::find_if(world.entities, &Entity::has<Director>);
    return found == world.entities.end() ? Director() : found->get<Director>();
}

void describeDefender(const TopdownSettings& settings, const World& world, const Pilot& pilot, QJsonObject& report) {
    QJsonArray skills;
    for (int index = 0; index < countOf(skillNames); ++index) {
        const auto skill = static_cast<Skill>(index);
        skills << QJsonObject{
            {"name", at(skillNames, index)},
            {"level", pilot.skill(skill)},
            {"effect", effectOf(settings, skill, pilot.skill(skill))},
            {"next_effect", effectOf(settings, skill, std::min(topSkill, pilot.skill(skill) + 1))},
            {"price", std::array{0, settings.needlePrice, settings.icePrice}[static_cast<std::size_t>(index)]}};
    }
    const Director director = directorOf(world);
    report["money"] = pilot.money;
    report["experience"] = pilot.experience;
    report["player_level"] = levelOf(pilot);
    report["experience_from"] = experienceFor(levelOf(pilot)).value_or(0);
    report["experience_to"] = experienceFor(levelOf(pilot) + 1).value_or(0);
    report["skill_points"] = unspentPoints(settings, pilot);
    report["skills"] = skills;
    report["best"] = pilot.best;
    report["placing"] = pilot.placing == Skill::Missile ? "" : at(skillNames, static_cast<int>(pilot.placing));
    report["missile_ticks"] = std::max(0, pilot.nextMissileAt - world.tick);
    report["wave"] = director.wave;
    report["monsters"] = director.toCome + static_cast<int>(std::ranges::count_if(world.entities, &Entity::has<Creep>));
    report["rest_ticks"] = director.toCome == 0 ? std::max(0, director.nextAt - world.tick) : 0;
}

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
        context.spawn(madeAt(context.content, context.world, "director", {}));
        for (Entity entity : context.content.placed) {
            const bool ofDefence = entity.has<Lair>() || entity.has<Trap>();
            if (entity.body().level != context.world.match.level ||
                (entity.has<Creep>() && context.content.options.peaceful) || (ofDefence && isArena(context.content)))
                continue;
            scriptAdapter().initSpawned(context, entity);
            context.spawn(entity);
        }
    }

    void admit(TickContext& context, Entity& player) const override {
        auto& pilot = player.get<Pilot>();
        const auto sitsThere = [&](const Entity& other) {
            return other.has<Pilot>() && other.get<Pilot>().seat == pilot.seat;
        };
        while (std::ranges::any_of(context.world.entities, sitsThere))
            ++pilot.seat;
        if (isArena(context.content))
            player.body().width = player.body().height = 28_u;
        else
            pilot.money = settingsOf(context.content).money;
        enterPilot(context, Ground(context.content, context.world), player);
    }

    Career careerOf(const Content& content, const Entity& player) const override {
        return isArena(content) ? Career() : topdown::careerOf(player);
    }

    void resumeCareer(const Content& content, Entity& player, const Career& career) const override {
        if (!isArena(content))
            topdown::resumeCareer(settingsOf(content), career, player.get<Pilot>());
    }

    std::optional<OrderCommand> orderAt(const Entity& player, Cell cell) const override {
        const Skill placing = player.get<Pilot>().placing;
        return placing == Skill::Missile ? std::nullopt
                                         : std::optional(OrderCommand{at(skillNames, static_cast<int>(placing)), cell});
    }

    QString objectionTo(const Content& content, const World& world, const Entity& player,
                        const OrderCommand& order) const override {
        return topdown::objectionTo(content, world, player, order);
    }

    void obey(TickContext& context, Entity& player, const OrderCommand& order) const override {
        topdown::obey(context, player, order);
    }

    void stand(TickContext& context, Entity& player, int, Vec place) const override {
        standPilot(context, Ground(context.content, context.world), player, place);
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
            enterPilot(context, Ground(context.content, context.world), player);
            context.world.match.status = Status::Playing;
        } else if (cheat == Cheat::KillAll) {
            for (Entity& other : context.world.entities)
                if (other.has<Creep>() || (other.has<Pilot>() && &other != &player && isArena(context.content)))
                    hurt(context, other, std::numeric_limits<int>::max(), 0);
        }
    }

    void advance(TickContext& context) const override {
        const Ground ground(context.content, context.world);
        context.forEach<Pilot>([&](Entity& player, const Pilot& pilot) {
            if (pilot.health == 0)
                return;
            movePlayer(context, ground, player);
            useWeapons(context, player);
            takeKits(context, player);
        });
        moveCreeps(context, ground);
        const Targets targets = targetsOf(context);
        moveProjectiles(context, ground, targets);
        springNeedles(context, targets);
    }

    void predict(TickContext& context, Entity& player) const override {
        const Ground ground(context.content, context.world);
        if (player.get<Pilot>().health > 0) {
            movePlayer(context, ground, player);
            useWeapons(context, player);
        }
        const Targets targets = targetsOf(context);
        context.forEach<Projectile>([&](Entity& shot, const Projectile&) {
            if (isPredicted(shot, player.get<Player>().id))
                fly(context, ground, targets, shot);
        });
    }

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
        if (!isArena(content)) {
            describeDefender(settings, world, pilot, report);
            return report;
        }
        report["missiles"] = std::max(0, settings.arenaMissiles - shotsOf(world, player.get<Player>().id));
        report["armed"] = world.roster.size() > 1;
        report["return_ticks"] = pilot.health > 0 ? 0 : std::max(0, pilot.hurtAt + settings.returnTicks - world.tick);
        return report;
    }
};

} // namespace

const Game& game() {
    static const Topdown rules;
    return rules;
}

} // namespace fuseyard::topdown
