#pragma once

#include "editor/document/document.h"
#include "gamecore/autotile/terrains.h"

namespace fuseyard {

/// Replaces one tile or prefab with another. Locked layers are left alone. Each replacement is one undo step.

enum class ReplaceScope : std::uint8_t { Level, Map };

/// Return how often each tile and each prefab occurs where it can be replaced. A tile is counted without its flips.
std::map<TileValue, std::int64_t> countTiles(const Document& document, ReplaceScope scope);
std::map<QString, std::int64_t> countPrefabs(const Document& document, ReplaceScope scope);

/// Each cell keeps its flips.
void replaceTile(Document& document, TileValue from, TileValue to, ReplaceScope scope);
/// Paints a terrain over every use of a tile, so that it gets its edges. `to` is a tile of that terrain.
void replaceTileWithTerrain(Document& document, TileValue from, TileValue to, TerrainId terrain, ReplaceScope scope);
/// Each object keeps its id, the place where it stands, its name, and the properties that the new prefab has too.
void replacePrefab(Document& document, const QString& from, const QString& to, ReplaceScope scope);

} // namespace fuseyard
