#pragma once

#include "gamecore/analysis/validation_report.h"

/// The fixes that checks offer. An object is found again by its value, so a fix does nothing once it has been edited.
namespace fuseyard {

Problem::Fix changeObjectFix(const QString& label, int level, const Object& object,
                             const std::function<void(Object&)>& change);
/// `offset` is in units.
Problem::Fix moveObjectFix(const QString& label, const Map& map, int level, const Object& object, Vec offset);
Problem::Fix removeObjectFix(int level, const Object& object);
/// `corner` is the top left corner of the new object, in units.
Problem::Fix addObjectFix(const QString& label, int level, const QString& prefab, Vec corner);
/// Empties every cell of a layer that has this value.
Problem::Fix clearTilesFix(int level, int layer, TileValue value);

} // namespace fuseyard
