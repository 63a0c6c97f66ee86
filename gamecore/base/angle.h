#pragma once

#include "gamecore/base/geometry.h"

/// Angles are whole degrees, clockwise from the right.
namespace fuseyard {

inline constexpr int fullTurn = 360;

Vec headingOf(int degrees, Fixed length);
/// The nearest, from 0 to 359. 0 for no way at all.
int angleOf(Vec way);
Fixed lengthOf(Vec way);
/// `way` with another length.
Vec scaledTo(Vec way, Fixed length);

} // namespace fuseyard
