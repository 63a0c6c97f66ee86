#pragma once

#include "editor/document/document.h"

/// Whole undo steps on a map's levels and layers. Each acts on the present one.
namespace fuseyard {

/// An empty level at the end, with the settings and the layers of the present one.
void addLevel(Document& document);
/// Whatever leads to a level keeps leading there, and goes when the level does.
void removeLevel(Document& document);
void renameLevel(Document& document, int index, const QString& name);
void moveLevel(Document& document, int to);
/// Refuses, with a notice, a size past the limits. `offset` is where the old top left cell goes.
void resizePresentLevel(Document& document, GridSize size, Cell offset);

/// No undo step, but a part of one. The layer gets an id of its own.
void insertLayer(Level& level, int index, Layer layer);
void addLayer(Document& document);
void removeLayer(Document& document);
void moveLayer(Document& document, int to);

} // namespace fuseyard
