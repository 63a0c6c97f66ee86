#pragma once

#include "editor/document/document.h"

/// Whole undo steps on a map's levels and layers. Each acts on the present one.
namespace fuseyard {

/// An empty level like the present one, at the end.
void addLevel(Document& document);
/// Whatever leads to a level keeps leading there, and goes when the level does.
void removeLevel(Document& document);
void moveLevel(Document& document, int to);
/// Refuses, with a notice, a size past the limits. `offset` is where the old top left cell goes.
void resizePresentLevel(Document& document, GridSize size, Cell offset);

void addLayer(Document& document);
void removeLayer(Document& document);
void moveLayer(Document& document, int to);

} // namespace fuseyard
