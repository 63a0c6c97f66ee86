#pragma once

#include "editor/document/document.h"
#include "editor/document/shapes.h"

/// A clip is a piece of a level, as a small map of its own. So it can be written as text and put into any other map.
namespace fuseyard {

/// The layers that a selection's cells lie on.
std::vector<int> selectedLayers(const Document& document);
/// The cells around all that is selected.
QRect selectedBounds(const Document& document);

/// Its level has the size of `selectedBounds`.
Map copySelection(const Document& document);
/// Part of a gesture: the caller commits.
void eraseSelection(Document& document);

/// A clip with the cell values and the pixels of `target`, which gains any tileset that it lacks.
Result<Map> adaptClip(const Map& clip, Map& target, int level);
/// Where a game has layers of its own values, those and tiles stay apart.
Result<> checkFit(const Map& map, const TileGrid& values, int layer);
/// Part of a gesture. Puts a clip down with its corner on a cell, and selects it. Its empty cells cover nothing.
/// What was scenery stays scenery and what was solid stays solid, on new layers if need be.
Result<> pasteClip(Document& document, const Map& clip, Cell corner);

/// Moves the selection from where it was when a gesture began.
class SelectionMove {
public:
    explicit SelectionMove(Document& document);

    /// In units. Cells move by whole ones, and stop at the level's edge.
    void moveBy(QPointF shift);

private:
    Document& m_document;
    Selection m_selection;
    std::vector<int> m_layers;
    QPointF m_shift;
};

} // namespace fuseyard
