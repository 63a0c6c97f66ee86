#pragma once

#include "editor/document/document.h"

/// Adds, removes and reorders levels and layers. Each function is one undo step, on the current level or layer.
namespace fuseyard {

/// Adds an empty level at the end, with the settings and the layers of the current one.
void addLevel(Document& document);
/// Also removes the doors that lead to the level. The last level is not removed.
void removeLevel(Document& document);
void renameLevel(Document& document, int index, const QString& name);
/// Doors keep leading to the same levels.
void moveLevel(Document& document, int to);
/// Refuses, with a notice, a size past the limits. `offset` is where the old top left cell goes.
void resizeCurrentLevel(Document& document, GridSize size, Cell offset);

void addLayer(Document& document);
/// Adds a layer of scenery that shows `image`, behind all layers of tiles but a game's own.
void addImageLayer(Document& document, const QString& name, const ImageFile& image);
void removeLayer(Document& document);
void moveLayer(Document& document, int to);

/// Inserts a layer under a new id. Unlike the functions above, it is only a part of an undo step.
void insertLayer(Level& level, int index, Layer layer);

} // namespace fuseyard
