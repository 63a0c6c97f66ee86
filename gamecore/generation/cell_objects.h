#pragma once

#include "gamecore/generation/cell_set.h"
#include "gamecore/generation/dice.h"
#include "gamecore/map/map.h"

namespace fuseyard::generation {

/// An object of a level that is seen from above, with the cell that holds its centre.
struct CellObject {
    QString id;
    QString prefab; ///< The built-in one that it is made from.
    Cell cell;
    QRect covered; ///< All cells that its hitbox overlaps.
    bool isLocked = false;

    bool mayChangeWithin(const CellSet& cells) const { return !isLocked && cells.contains(cell); }
};

/// Returns the objects of a level that have a prefab.
std::vector<CellObject> cellObjectsOf(const Map& map, int level);

/// Adds an object of a built-in prefab in the middle of a cell.
void addOnCell(Map& map, int level, const QString& prefab, Cell cell, Dice& dice, const Properties& properties = {});
void moveToCell(Map& map, int level, const CellObject& object, Cell cell);
void removeObject(Map& map, int level, const CellObject& object);

} // namespace fuseyard::generation
