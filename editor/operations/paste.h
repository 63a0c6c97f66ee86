#pragma once

#include "editor/document/document.h"

/// Puts clips into a map. See clips.h.
namespace fuseyard {

/// Returns the clip with the cell values and the tile size of `target`, which gains any tileset that it lacks.
Result<Map> adaptClip(const Map& clip, Map& target, int level);
/// Fails if tiles would go on a layer of the game's own cell values, or such values on a layer of tiles.
Result<> checkValuesSuitLayer(const Map& map, const TileGrid& values, int layer);
enum class PastedObjects : std::uint8_t { OntoCurrentLayer, OntoTheirOwnLayers };
/// Pastes a clip with its top left corner on a cell, and selects it. Its empty cells cover nothing. Scenery stays
/// scenery and solid tiles stay solid, on new layers if need be. This is part of a gesture, which the caller commits.
Result<> pasteClip(Document& document, const Map& clip, Cell corner,
                   PastedObjects placing = PastedObjects::OntoCurrentLayer);

} // namespace fuseyard
