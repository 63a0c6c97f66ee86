#pragma once

#include "editor/document/objects.h"
#include "editor/document/shapes.h"

/// Copies, erases and moves the selection. A clip is a copied piece of a level. It is a small map of its own, so it can
/// be written as text and pasted into any other map.
namespace fuseyard {

/// Returns the indices of the unlocked layers that the selected cells lie on.
std::vector<int> selectedLayers(const Document& document);
/// Returns the smallest rectangle of cells that holds all that is selected.
QRect selectedBounds(const Document& document);

/// Returns a clip of one level, with the game, the tile size and the tilesets of `map`.
Map makeClip(const Map& map, Level level);
/// Returns a clip whose level has the size of `selectedBounds`.
Map copySelection(const Document& document);
/// This is part of a gesture, which the caller commits.
void eraseSelection(Document& document, LinksToRemoved links = LinksToRemoved::Clear);
/// Puts the painted cells of `piece` onto a layer of the level, with its top left corner on a cell.
FloatingTiles putDown(const TileGrid& piece, Level& level, int layer, Cell corner);

/// Returns the text of a map file, which names its tilesets by their absolute paths.
QByteArray clipText(const Map& clip);
Result<Map> parseClip(const QByteArray& text);

/// Moves the selected cells and objects during a drag. Each move starts from where they were when the drag began.
class SelectionMove {
public:
    explicit SelectionMove(Document& document);

    /// `shift` is in units. Selected cells move by whole cells, and stop at the level's edge.
    void moveBy(QPointF shift);
    /// How far the selection has really moved.
    QPointF shift() const { return m_shift; }

private:
    Document& m_document;
    Selection m_selection;
    std::vector<int> m_layers;
    QPointF m_shift;
};

} // namespace fuseyard
