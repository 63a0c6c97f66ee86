#pragma once

#include "gamecore/world/entity.h"

namespace fuseyard::platformer {

/// Names a stage. It is 0 on a level in which nothing can be changed.
using StageId = std::uint64_t;

inline constexpr int worthOfAnAbility = 400;

/// What the players have done to a level, as far as it decides where they can go: which keys they have taken, which
/// locks, levers, plates and gates are worked, on which row each crate lies and whether on a plate or at a wall, and
/// which abilities they have.
///
/// It leaves out timers and exact places, so a level has few stages. Equal stages have equal ids in every search.
struct Stage {
    /// Each fact is a hash of one part and its state, such as "this lever is on".
    std::vector<std::uint64_t> facts;
    int progress = 0; ///< It counts the steps that cannot be undone.
    int worth = 0;    ///< It weighs what is of use on other levels: abilities, gates that were opened there, and keys.

    StageId id() const;
};

/// `mechanisms` are those of a `LevelState`. The gates that `bossGates` name are left out, so that a world whose boss
/// is alive is in the same stage as one without enemies.
Stage stageOf(std::span<const Entity> mechanisms, int level, std::span<const TextKey> bossGates);
/// Returns the part of a stage that belongs to the hero.
Stage stageOfAbilities(const Entity& hero);
/// Returns the id of that part. It adds to the id of the rest.
StageId idOfAbilities(const Entity& hero);
Stage operator+(Stage first, const Stage& second);

/// Returns a hash of the numbers that is the same on every computer.
std::uint64_t hashOf(std::initializer_list<int> numbers);

} // namespace fuseyard::platformer
