#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/world/world.h"

#include <optional>

namespace fuseyard::platformer {

/// Fights one enemy at a time for a bot or for the solver.
///
/// It knows nothing about how an enemy behaves. It plays a few tactics ahead in a copy of the world around the hero,
/// such as standing, backing off or jumping over the enemy, and takes the one that deals the most and suffers the
/// least. That is enough to get behind a shield and to dodge a boss.
class Duel {
public:
    /// A short plan. The hero shoots all the time, and turns to the enemy once it has stopped running.
    struct Tactic {
        int side = 0;
        Tick runTicks = 0;
        Tick jumpsAt = -1;
        Actions stance = Actions::None; ///< It holds these once it has stopped.
    };

    /// `content` must outlive it. It thinks again after `ticksBetweenPlans`, if the hero is on the ground then.
    Duel(const Content& content, Tick ticksBetweenPlans) : m_content(content), m_ticksBetweenPlans(ticksBetweenPlans) {}

    /// Returns the actions for the next tick, or nothing if there is no fight that is worth having.
    std::optional<Actions> next(const World& world, const Entity& self);

private:
    /// How a tactic turned out.
    struct Result {
        int dealt = 0;
        int suffered = 0;
        int score = 0;
    };

    const Entity* chooseEnemy(const World& world, const Entity& self) const;
    /// Plays the tactic from its tick `first` on.
    Result tryOut(World world, EntityId self, const Tactic& tactic, Tick first) const;
    /// Returns whether there is a tactic that is worth playing.
    bool plan(const World& world, const Entity& self, const Entity& enemy);

    const Content& m_content;
    Tick m_ticksBetweenPlans;
    EntityId m_enemy = 0; ///< It is 0 between fights.
    Tactic m_tactic;
    Tick m_tacticBeganAt = 0;
    Tick m_plansAt = 0;
    int m_enemyHealth = 0;
    Tick m_lastHitAt = 0;
};

/// Whether `other` is in play on the level of `self`, which can hurt it.
bool isOpponent(const Content& content, const Entity& self, const Entity& other);
/// Returns a living boss on the level in play whose defeat opens a gate, or null.
const Entity* findGuardingBoss(const World& world);
/// Whether nothing solid lies between a hero with that box and the enemy.
bool canSee(const Content& content, const World& world, const Box& hero, const Entity& enemy);
/// Returns the area in which a hero meets that boss.
Box arenaOf(const Entity& boss);

} // namespace fuseyard::platformer
