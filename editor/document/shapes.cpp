#include "editor/document/shapes.h"

#include "gamecore/base/indexing.h"

#include <cmath>
#include <numeric>

namespace fuseyard {
namespace {

/// `runs` are one cell high and in reading order, and no two of a row touch.
QRegion regionOf(const std::vector<QRect>& runs) {
    QRegion region;
    region.setRects(runs.data(), countOf(runs));
    return region;
}

/// The runs of one value in a grid, with the index of each row's first.
struct Runs {
    std::vector<QRect> runs;
    std::vector<int> rowStarts;
};

Runs runsOf(const TileGrid& grid, TileValue value) {
    Runs found;
    std::vector<TileValue> row(static_cast<std::size_t>(grid.size().width));
    for (int y = 0; y < grid.size().height; ++y) {
        found.rowStarts.push_back(countOf(found.runs));
        grid.readRow(y, row);
        for (auto start = std::ranges::find(row, value); start != row.end();) {
            const auto end = std::find_if(start, row.end(), [value](TileValue other) { return other != value; });
            found.runs.emplace_back(static_cast<int>(start - row.begin()), y, static_cast<int>(end - start), 1);
            start = std::find(end, row.end(), value);
        }
    }
    found.rowStarts.push_back(countOf(found.runs));
    return found;
}

/// Finds the root of a set in a union-find forest, and halves the path to it on the way.
int rootOf(std::vector<int>& parents, int index) {
    while (at(parents, index) != index) {
        const int grandparent = at(parents, at(parents, index));
        at(parents, index) = grandparent;
        index = grandparent;
    }
    return index;
}

} // namespace

QRegion lineCells(Cell from, Cell to) {
    if (from.y > to.y)
        std::swap(from, to);
    const int steps = std::max({std::abs(to.x - from.x), to.y - from.y, 1});
    const auto along = [&](int start, int end, int step) {
        return static_cast<int>(std::lround(std::lerp(start, end, static_cast<double>(step) / steps)));
    };
    std::vector<QRect> runs;
    for (int step = 0; step <= steps; ++step) {
        const QRect cell(along(from.x, to.x, step), along(from.y, to.y, step), 1, 1);
        if (!runs.empty() && runs.back().y() == cell.y())
            runs.back() |= cell;
        else
            runs.push_back(cell);
    }
    return regionOf(runs);
}

QRegion rectangleCells(Cell corner, Cell opposite) {
    return QRect::span(toPoint(corner), toPoint(opposite));
}

QRegion ellipseCells(Cell corner, Cell opposite) {
    const QRect box = QRect::span(toPoint(corner), toPoint(opposite));
    std::vector<QRect> runs;
    for (int row = 0; row < box.height(); ++row) {
        // On the unit circle, the row's centre is at `height`, and half of the row's width is sqrt(1 - height^2).
        const double height = (2.0 * row + 1) / box.height() - 1;
        const auto inset = static_cast<int>(std::lround(box.width() * (1 - std::sqrt(1 - height * height)) / 2));
        const int cut = std::min(inset, (box.width() - 1) / 2);
        runs.emplace_back(box.left() + cut, box.top() + row, box.width() - 2 * cut, 1);
    }
    return regionOf(runs);
}

// Two runs of neighbouring rows are connected if their columns overlap. Both rows are sorted, so one pass over them
// finds all such pairs: the run that ends first can overlap no later one. A union-find joins the pairs into areas.
QRegion floodCells(const TileGrid& grid, Cell start) {
    if (!grid.size().contains(start))
        return {};
    auto [runs, rowStarts] = runsOf(grid, grid.at(start));
    std::vector<int> parents(runs.size());
    std::iota(parents.begin(), parents.end(), 0);
    for (int y = 1; y < grid.size().height; ++y) {
        int above = at(rowStarts, y - 1);
        int here = at(rowStarts, y);
        while (above < at(rowStarts, y) && here < at(rowStarts, y + 1)) {
            const QRect& upper = at(runs, above);
            const QRect& lower = at(runs, here);
            if (upper.left() <= lower.right() && lower.left() <= upper.right()) {
                const int root = rootOf(parents, above);
                at(parents, rootOf(parents, here)) = root;
            }
            if (upper.right() < lower.right())
                ++above;
            else
                ++here;
        }
    }
    int first = at(rowStarts, start.y);
    while (at(runs, first).right() < start.x)
        ++first;
    const int root = rootOf(parents, first);
    std::size_t kept = 0;
    for (int index = 0; index < countOf(runs); ++index)
        if (rootOf(parents, index) == root)
            runs[kept++] = at(runs, index);
    runs.resize(kept);
    return regionOf(runs);
}

QRegion sameCells(const TileGrid& grid, TileValue value) {
    return regionOf(runsOf(grid, value).runs);
}

} // namespace fuseyard
