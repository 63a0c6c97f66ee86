#pragma once

#include "gamecore/formats/merge/three_way.h"
#include "gamecore/map/level.h"

namespace fuseyard::merge {

/// Says what a cell holds, for the message about a conflict.
using CellDescriber = std::function<QString(TileValue)>;

/// Merges layer by layer, cell by cell and object by object. Equal cell values must mean the same in all three
/// versions. `where` names the level in messages.
Level mergeLevel(Resolver& resolver, const ThreeWay<Level>& levels, const QString& where, GridSize tilePixels,
                 const CellDescriber& describe);
Object mergeObject(Resolver& resolver, const ThreeWay<Object>& objects, const QString& where);

} // namespace fuseyard::merge
