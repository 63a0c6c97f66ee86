#pragma once

#include "editor/document/document.h"

/// Resizes the current level, and adds tile layers to it. Each function is one undo step.
namespace fuseyard {

/// Refuses, with a notice, a size past the limits. `offset` is where the old top left cell goes.
void resizeCurrentLevel(Document& document, GridSize size, Cell offset);

void addLayer(Document& document);

/// Adds a layer of scenery that shows `image`, behind all layers of tiles but a game's own.
void addImageLayer(Document& document, const QString& name, const ImageFile& image);

/// Inserts a layer under a new id. Unlike the functions above, it is only a part of an undo step.
void insertLayer(Level& level, int index, Layer layer);

} // namespace fuseyard
