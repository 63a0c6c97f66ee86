#pragma once

#include "gamecore/games/platformer/analysis/bound/configuration_space.h"
#include "gamecore/games/platformer/analysis/mechanics.h"

/// Upper bounds of where the bodies other than heroes can get to.
namespace fuseyard::platformer {

/// Where one crate may be.
struct CrateRange {
    Box box;                ///< Where it is now.
    std::vector<Box> idle;  ///< These hold it until a hero has been at it.
    std::vector<Box> moved; ///< These always hold it.
    bool rests = false;     ///< Whether it stays where it is until a hero pushes it.
    bool isStuck = false;   ///< Whether it rests, and no hero can ever push it.
};

/// `solids` has all that is not in the scenery, apart from the crates. `heroSpace` has both, and is that of the
/// smallest hero. Returns nothing if a crate is inside a wall, through which it may then get anywhere.
std::optional<std::vector<CrateRange>> crateRanges(std::span<const Entity> crates, const Scenery& scenery,
                                                   const Solids& solids, const ConfigurationSpace& heroSpace);

/// Returns boxes that always hold the enemies, none of which may begin inside anything. `solids` has all that is not in
/// the scenery.
std::vector<Box> enemyRange(std::span<const BoundFeatures::Attacker> enemies, const Scenery& scenery,
                            const Solids& solids, const PlatformerSettings& settings);

} // namespace fuseyard::platformer
