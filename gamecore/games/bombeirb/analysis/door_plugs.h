#pragma once

#include "gamecore/games/bombeirb/analysis/box_plan.h"

/// A box *plugs* a door if it stands next to it and cannot be pushed away from it. No bomb can be laid on a door, so a
/// player who arrives there cannot get past the box.
///
/// That is how a push spoils a campaign. The push alone does not, because it leaves the player on floor beside the box,
/// from where a bomb can remove it. The harm is done when they leave by another door.
namespace fuseyard::bombeirb {

/// Returns the boxes that plug a door, if they leave no way off it. Otherwise it returns none.
std::vector<Cell> plugsOf(const LevelGrid& grid, Cell door);

/// Pushes of one box that leave no way off a door.
struct Plugging {
    Cell origin; ///< Where the box stands at first.
    std::vector<PlanStep> pushes;
};

/// Looks for the fewest pushes with which a player on `from` can plug the last way off a door. It searches breadth
/// first, and looks at a limited number of cells.
std::optional<Plugging> findPlugging(const LevelGrid& grid, Cell from, Cell door);

} // namespace fuseyard::bombeirb
