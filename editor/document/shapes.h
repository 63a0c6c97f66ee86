#pragma once

#include "gamecore/map/tile_grid.h"

#include <QRegion>

/// Sets of cells. A QRegion holds them as runs, so a large plain area is small.
namespace fuseyard {

inline QPoint toPoint(Cell cell) {
    return {cell.x, cell.y};
}

inline Cell toCell(QPoint point) {
    return {point.x(), point.y()};
}

inline QRect cellsOf(GridSize size) {
    return {0, 0, size.width, size.height};
}

QRegion lineCells(Cell from, Cell to);
/// A rectangle and an ellipse are given by two opposite corners, which are both included.
QRegion rectangleCells(Cell corner, Cell opposite);
QRegion ellipseCells(Cell corner, Cell opposite);

/// Returns the cells that hold what `start` holds and are connected to it through their sides.
QRegion floodCells(const TileGrid& grid, Cell start);
/// Returns all cells that hold `value`.
QRegion sameCells(const TileGrid& grid, TileValue value);

/// Visits each horizontal run with its first cell and its length.
template <typename Visit>
void forEachRun(const QRegion& cells, Visit visit) {
    for (const QRect& rect : cells)
        for (int y = rect.top(); y <= rect.bottom(); ++y)
            visit(Cell{rect.left(), y}, rect.width());
}

template <typename Visit>
void forEachCell(const QRegion& cells, Visit visit) {
    forEachRun(cells, [&](Cell first, int length) {
        for (int x = 0; x < length; ++x)
            visit(first + Cell{x, 0});
    });
}

} // namespace fuseyard
