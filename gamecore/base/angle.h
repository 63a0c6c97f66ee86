#pragma once

#include "gamecore/base/geometry.h"

/// Angles are whole degrees, clockwise from the right.
namespace fuseyard {

inline constexpr int fullTurn = 360;

/// The vector of that length that points at that angle.
Vec vectorAtAngle(int degrees, Fixed length);
/// The nearest whole angle of a vector, from 0 to 359. The zero vector has the angle 0.
int angleOf(Vec vector);
/// Rounded down, and the same on every machine.
Fixed lengthOf(Vec vector);
/// The vector with the same direction and another length.
Vec scaledTo(Vec vector, Fixed length);

} // namespace fuseyard
