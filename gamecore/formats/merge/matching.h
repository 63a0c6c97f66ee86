#pragma once

#include "gamecore/formats/merge/three_way.h"
#include "gamecore/map/level.h"

/// Tells which element of one version of a list is which of another. Each function gives keys that are equal for the
/// same element, or nothing where that would be a guess.
namespace fuseyard::merge {

/// Matches by id. An item without a stored id may have been renamed by hand, which is recognised if nothing else of it
/// changed.
std::optional<ThreeWay<QStringList>> match(const ThreeWay<std::vector<Level>>& levels);
std::optional<ThreeWay<QStringList>> match(const ThreeWay<std::vector<Layer>>& layers);
/// Matches by id. An object without one is recognised only while it is unchanged.
std::optional<ThreeWay<QStringList>> match(const ThreeWay<std::vector<Object>>& objects);

} // namespace fuseyard::merge
