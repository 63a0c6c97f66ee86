#include "editor/document/locked_cells.h"

#include "gamecore/map/locked_areas.h"

namespace fuseyard {

QRegion lockedCellsOf(const Level& level) {
    QRegion cells;
    for (const QRect& area : lockedAreasOf(level))
        cells += area;
    return cells;
}

void setLockedCells(Document& document, const QRegion& cells, const QString& label) {
    if (cells.rectCount() > mostLockedAreas) {
        emit document.noticeRequested({phrase("The locked area would have too many pieces. Select plainer shapes.")});
        return;
    }
    document.editLevel(label, [&](Level& level) { setLockedAreas(level, {cells.begin(), cells.end()}); });
}

} // namespace fuseyard
