#pragma once

#include "gamecore/map/level.h"

#include <QRect>

/// The areas of a level that the generator must leave as they are. They are in a property of the level, as rectangles
/// of cells such as "0 4 12 8, 30 0 6 6", so every format that has properties keeps them. They have no effect on play.
namespace fuseyard {

inline constexpr auto lockedAreasKey = "locked-areas";
inline constexpr int mostLockedAreas = 2000;

/// The areas lie within the level. Whatever in the property is no rectangle is passed over.
std::vector<QRect> lockedAreasOf(const Level& level);
/// Leaves out what lies outside the level. There must be no more than `mostLockedAreas`.
void setLockedAreas(Level& level, const std::vector<QRect>& areas);

} // namespace fuseyard
