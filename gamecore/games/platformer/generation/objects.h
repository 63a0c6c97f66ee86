#pragma once

#include "gamecore/games/platformer/generation/sketch.h"

namespace fuseyard::platformer::generation {

bool hasNoBottom(const Level& level);
/// Whether the object is an enemy, a saw or a hazard.
bool isDangerous(std::span<const Prefab> prefabs, const Object& object);

/// Whether a generator may remove the object: a plain pick-up, enemy, platform, sign or checkpoint that has no name and
/// no script of its own, and that no other object of the map names.
bool isReplaceable(const Map& map, const Object& object);
/// Removes the replaceable objects whose centres are on the cells, except for those of the `spared` prefabs.
void removeReplaceableObjects(Map& map, int level, const CellSet& cells, const QStringList& spared = {});
/// Returns the cell of the first spawn point, or else the level's middle.
Cell startOf(const Map& map, int level);
/// Returns the cells of the objects that must stay. Figures without a prefab do not count.
std::vector<Cell> cellsOfKeptObjects(const Map& map, int level);

} // namespace fuseyard::platformer::generation
