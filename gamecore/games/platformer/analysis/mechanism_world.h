#pragma once

#include "gamecore/games/platformer/analysis/search_level.h"
#include "gamecore/world/world.h"

namespace fuseyard::platformer {

/// A small world in which the game's own rules work the mechanisms, crates and passages for one simulated hero. It has
/// nothing else, so a tick is cheap.
///
/// A tick changes this world and not the hero's `LevelState`, which others share. `save` hands the changes over.
class MechanismWorld {
public:
    /// What the mechanisms did in one tick.
    struct Outcome {
        bool changedBlocks = false;
        bool movedHero = false; ///< Whether the hero went through a teleporter, or a door within the level.
        EntityId exitDoor = 0;  ///< The door by which it left the level, or 0.
    };

    /// `level` must outlive it.
    explicit MechanismWorld(const SearchLevel& level);

    /// Returns the state's mechanisms, with the changes that have not been saved yet.
    std::span<const Entity> mechanismsOf(const HeroState& state) const;
    /// Plays the first phase of the state's tick, which moves the platforms, their riders and the crates. Returns
    /// whether a crate has moved.
    bool movePlatformsAndCrates(HeroState& state);
    /// Returns how often a crate has had to come back home so far.
    int crateReturns() const { return m_crateReturns; }
    /// Plays the last phase of the state's tick.
    Outcome runMechanisms(HeroState& state);
    /// Returns the first tick in which a mechanism or a crate may change although the hero is far away.
    Tick nextChange(const HeroState& state) const;

    bool hasChanges() const { return m_hasChanges; }
    /// Gives the state a `LevelState` with the changes.
    void save(HeroState& state);
    void discardChanges() { m_hasChanges = false; }

private:
    /// Calls `phase` while the state's hero is in the world. Returns whether that changed a block.
    template <typename Phase>
    bool play(HeroState& state, Phase phase);
    void load(const LevelState& state);
    void placeMoversAt(Tick tick);

    const SearchLevel& m_level;
    /// Its entities are the mechanisms, the fixtures and a place for the hero, in that order.
    World m_world;
    std::size_t m_mechanismCount = 0;
    std::vector<std::pair<Box, bool>> m_blocksBefore;
    Tick m_moversTick = -1;
    int m_crateReturns = 0;
    bool m_hasChanges = false;
};

/// Whether a lever, a plate or a crumbling platform is going to change once its time is up.
bool hasRunningTimer(std::span<const Entity> mechanisms, Tick now);

} // namespace fuseyard::platformer
