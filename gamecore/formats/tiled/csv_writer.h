#pragma once

#include "gamecore/formats/tiled/xml_tree.h"
#include "gamecore/map/tile_grid.h"

namespace fuseyard::tiled {

/// Fills a row of a region, given its number from the top.
using RowReader = std::function<void(int, std::span<TileValue>)>;

/// Appends the cells of a region as Tiled writes them, with a line for each row.
void appendCsv(QByteArray& text, GridSize size, const RowReader& read);

/// Keeps the CSV of whole layers out of an XML tree, and writes it straight into the file's bytes. The cells are nearly
/// all of a large map, which would otherwise be in memory twice.
class DeferredCsv {
public:
    /// Gives an empty <data> element a mark that stands for the cells.
    void add(Node data, TileGrid grid);
    /// Returns the text of the tree with the cells in place of the marks.
    QByteArray fillIn(const QByteArray& xml, const Progress& progress) const;

private:
    std::vector<TileGrid> m_grids;
};

} // namespace fuseyard::tiled
