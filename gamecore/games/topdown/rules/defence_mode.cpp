#include "gamecore/base/indexing.h"
#include "gamecore/games/topdown/rules/modes.h"
#include "gamecore/games/topdown/rules/pilots.h"
#include "gamecore/games/topdown/rules/projectiles.h"
#include "gamecore/games/topdown/rules/skills.h"
#include "gamecore/games/topdown/rules/waves.h"
#include "gamecore/games/topdown/settings.h"
#include "gamecore/map/own_prefabs.h"

#include <QJsonArray>
#include <QJsonObject>

#include <numeric>

namespace fuseyard::topdown {
namespace {

/// Returns the wave with a number from 1. The last wave of the table repeats for ever.
Wave waveOf(const Map& map, int number) {
    const std::vector<Wave> waves = wavesOf(map);
    return at(waves, std::clamp(number, 1, countOf(waves)) - 1);
}

/// The prefab of a wave's next monster, when `released` have come out. All of one kind come before the next kind.
const char* nextPrefab(const Wave& wave, int released) {
    int kind = 0;
    while (kind + 1 < countOf(wave) && released >= at(wave, kind)) {
        released -= at(wave, kind);
        ++kind;
    }
    return at(monsterPrefabs, kind);
}

/// Lets out the wave's next monster. The gates take turns, and each wave begins one gate further on.
void releaseMonster(TickContext& context, const Ground& ground, Director& director,
                    std::span<const Entity* const> gates) {
    // Only a damaged saved game has monsters to come in wave 0.
    const int turn = std::max(0, director.released + director.wave - 1);
    const Entity& gate = *at(gates, turn % countOf(gates));
    const char* prefab = nextPrefab(waveOf(context.content.map, director.wave), director.released);
    Entity monster = makeEntityAt(context.content, context.world, prefab, centreOf(gate));
    monster.body().moveTo(ground.terrain().nearestFree(monster.body().box()));
    monster.get<Monster>().health = monster.get<Monster>().fullHealth;
    context.emitEvent(EventKind::Appear, monster);
    context.spawn(monster);
    ++director.released;
    --director.toCome;
}

/// Begins the next wave if the last one is used up, and lets out one monster.
void advanceWave(TickContext& context, const Ground& ground, Director& director) {
    std::vector<const Entity*> gates;
    context.forEach<MonsterGate>([&](const Entity& gate, const MonsterGate&) { gates.push_back(&gate); });
    if (gates.empty())
        return;
    if (director.toCome == 0) {
        const Wave wave = waveOf(context.content.map, director.wave + 1);
        director = {.wave = director.wave + 1, .toCome = std::reduce(wave.begin(), wave.end())};
        context.emitEvent(EventKind::Wave, *gates.front());
    }
    if (director.toCome > 0)
        releaseMonster(context, ground, director, gates);
    director.nextAt = director.toCome > 0 ? context.now() + settingsOf(context.content).releaseTicks : 0;
}

QJsonArray describeSkills(const TopdownSettings& settings, const Pilot& pilot) {
    QJsonArray skills;
    for (const Skill skill : allSkills) {
        const int level = pilot.skill(skill);
        skills << QJsonObject{{"name", nameOf(skill)},
                              {"level", level},
                              {"effect", effectOf(settings, skill, level)},
                              {"next_effect", effectOf(settings, skill, std::min(topSkill, level + 1))},
                              {"price", priceOf(settings, skill)}};
    }
    return skills;
}

/// The players hold out together against waves of monsters. Kills earn money for traps and experience for skills. The
/// dead return between waves, and the match is lost when all are dead.
class DefenceMode final : public TopdownMode {
public:
    DefenceMode()
        : TopdownMode({.name = "defence",
                       .label = QT_TRANSLATE_NOOP("Fuseyard", "Defence"),
                       .goal = QT_TRANSLATE_NOOP(
                           "Fuseyard", "Hold out together against waves of monsters. Aim with the mouse: its left "
                                       "button shoots, and its right fires a missile."),
                       .isCooperative = true},
                      {.hasWaves = true, .hasTraps = true, .shotPrefab = "bullet"}) {}

    bool suits(const Map& map) const override {
        const auto isGate = [&](const Object& object) { return basePrefabOf(map, object) == "monster-gate"; };
        return std::ranges::any_of(*map.levels.front().objects, isGate);
    }

    Fixed playerSpeed(const Content& content) const override { return settingsOf(content).speed; }

    void equip(const Content& content, Entity& player) const override {
        player.get<Pilot>().money = settingsOf(content).money;
    }

    void useWeapons(TickContext& context, Entity& player) const override {
        const TopdownSettings& settings = settingsOf(context.content);
        const auto& controls = player.get<Player>();
        auto& pilot = player.get<Pilot>();
        if (has(controls.pressed, Action::Trap))
            pilot.trapInHand = static_cast<Skill>((static_cast<int>(pilot.trapInHand) + 1) % countOf(allSkills));
        if (has(controls.held, Action::Shoot) && pilot.trapInHand == noTrap && context.now() >= pilot.nextShotAt) {
            pilot.shotAt = context.now();
            pilot.nextShotAt = context.now() + settings.gunTicks;
            launch(context, player, traits.shotPrefab, controls.aim, settings.gunDamage);
        }
        if (has(controls.held, Action::Special) && context.now() >= pilot.nextMissileAt) {
            pilot.shotAt = context.now();
            pilot.nextMissileAt =
                context.now() + (controls.endlessAmmunition ? settings.gunTicks : settings.missileTicks);
            launch(context, player, "missile", controls.aim, effectOf(settings, Skill::Missile, pilot.missileSkill));
        }
    }

    void rewardKill(TickContext& context, Entity& killer, const Entity& victim) const override {
        const Monster* monster = victim.tryGet<Monster>();
        if (!monster)
            return;
        auto& pilot = killer.get<Pilot>();
        int& points = killer.get<Player>().points;
        const int levelBefore = levelOf(pilot);
        points = std::min(points + monster->score, maxEarnings);
        pilot.money = std::min(pilot.money + monster->money, maxEarnings);
        pilot.experience = std::min(pilot.experience + monster->experience, maxEarnings);
        if (levelOf(pilot) > levelBefore)
            context.emitEvent(EventKind::LevelUp, killer);
    }

    Career careerOf(const Entity& player) const override { return saveCareer(player); }

    void resumeCareer(const Content& content, Entity& player, const Career& career) const override {
        loadCareer(settingsOf(content), career, player.get<Pilot>());
    }

    void describePlayer(const Content& content, const World& world, const Entity& player,
                        QJsonObject& report) const override {
        const TopdownSettings& settings = settingsOf(content);
        const auto& pilot = player.get<Pilot>();
        const auto found = std::ranges::find_if(world.entities, &Entity::has<Director>);
        const Director director = found == world.entities.end() ? Director() : found->get<Director>();
        const auto monstersAlive = static_cast<int>(std::ranges::count_if(world.entities, &Entity::has<Monster>));
        report["money"] = pilot.money;
        report["experience"] = pilot.experience;
        report["player_level"] = levelOf(pilot);
        report["experience_from"] = experienceFor(levelOf(pilot)).value_or(0);
        report["experience_to"] = experienceFor(levelOf(pilot) + 1).value_or(0);
        report["skill_points"] = unspentPoints(settings, pilot);
        report["skills"] = describeSkills(settings, pilot);
        report["best"] = pilot.best;
        report["placing"] = pilot.trapInHand == noTrap ? "" : nameOf(pilot.trapInHand);
        report["missile_ticks"] = std::max(0, pilot.nextMissileAt - world.tick);
        report["wave"] = director.wave;
        report["monsters"] = director.toCome + monstersAlive;
        report["rest_ticks"] = director.toCome == 0 ? std::max(0, director.nextAt - world.tick) : 0;
    }

    /// A wave has three stages. Its monsters come out one by one, the players kill the rest, and then there is a pause.
    void runDirector(TickContext& context, const Ground& ground, Director& director) const override {
        if (context.world.roster.empty())
            return;
        if (context.countPlayers([](const Player& player) { return !player.out; }) == 0) {
            context.world.match.status = Status::Lost;
            return;
        }
        const auto isLivingMonster = [](const Entity& each) { return each.has<Monster>() && !each.markedForRemoval; };
        const bool isCleared = director.toCome == 0 && std::ranges::none_of(context.world.entities, isLivingMonster);
        const bool awaitsLastKill = director.toCome == 0 && director.wave > 0 && director.nextAt == 0;
        if (awaitsLastKill) {
            if (!isCleared)
                return;
            director.nextAt = context.now() + settingsOf(context.content).restTicks;
        }
        if (isCleared)
            context.forEach<Pilot>([&](Entity& player, const Pilot& pilot) {
                if (pilot.health == 0)
                    revivePilot(context, ground, player);
            });
        if (context.now() >= director.nextAt && !context.content.options.peaceful)
            advanceWave(context, ground, director);
    }
};

} // namespace

const TopdownMode& defenceMode() {
    static const DefenceMode mode;
    return mode;
}

} // namespace fuseyard::topdown
