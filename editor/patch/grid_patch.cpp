#include "editor/patch/grid_patch.h"

#include <limits>

namespace fuseyard {
namespace {

/// Appends part of a row of one chunk. If it continues the last block downwards, that block grows instead.
void appendRun(std::vector<CellBlock>& blocks, Cell first, int length, TileValue before, TileValue after) {
    if (!blocks.empty() && first.y % TileGrid::chunkSide != 0) {
        CellBlock& last = blocks.back();
        const bool isBelow = last.x == first.x && last.width == length && last.y + last.height == first.y;
        if (isBelow && last.before == before && last.after == after) {
            ++last.height;
            return;
        }
    }
    blocks.push_back({.x = static_cast<std::uint16_t>(first.x),
                      .y = static_cast<std::uint16_t>(first.y),
                      .width = static_cast<std::uint8_t>(length),
                      .height = 1,
                      .before = before,
                      .after = after});
}

/// Splits a stretch of a row into runs of equal cells of `grid`, and visits each with its value.
template <typename Visit>
void forEachRunWithin(const TileGrid& grid, Cell first, int length, Visit visit) {
    const int end = first.x + length;
    for (Cell start = first; start.x < end;) {
        const TileValue value = grid.at(start);
        int x = start.x + 1;
        while (x < end && grid.at({x, start.y}) == value)
            ++x;
        visit(start, x - start.x, value);
        start.x = x;
    }
}

/// Visits the runs of equal cells that are not empty.
template <typename Visit>
void forEachPaintedRun(const TileGrid& grid, Visit visit) {
    grid.forEachChangedRun(TileGrid(grid.size()), [&](Cell first, int length, TileValue value) {
        if (value != 0)
            visit(first, length, value);
    });
}

bool holdsOldValue(const TileGrid& grid, const CellBlock& block) {
    for (int y = block.y; y < block.y + block.height; ++y)
        for (int x = block.x; x < block.x + block.width; ++x)
            if (grid.at({x, y}) != block.before)
                return false;
    return true;
}

void writeNewValue(TileGrid& grid, const CellBlock& block) {
    for (int y = block.y; y < block.y + block.height; ++y)
        grid.fill({block.x, y}, block.width, block.after);
}

/// Returns nothing if a painted cell would be cut off.
std::optional<TileGrid> resizeWithoutLoss(const TileGrid& grid, GridSize size) {
    TileGrid resized(size);
    bool isLossless = true;
    forEachPaintedRun(grid, [&](Cell first, int length, TileValue value) {
        if (!size.contains({first.x + length - 1, first.y}))
            isLossless = false;
        resized.fill(first, length, value);
    });
    if (!isLossless)
        return std::nullopt;
    return resized;
}

} // namespace

GridPatch diffGrids(const TileGrid& before, const TileGrid& after) {
    Q_ASSERT(std::max({before.size().width, before.size().height, after.size().width, after.size().height}) <=
             std::numeric_limits<std::uint16_t>::max());
    std::vector<CellBlock> blocks;
    const auto compareWithOldCells = [&](Cell first, int length, TileValue newValue) {
        forEachRunWithin(before, first, length, [&](Cell start, int count, TileValue oldValue) {
            if (oldValue != newValue)
                appendRun(blocks, start, count, oldValue, newValue);
        });
    };
    if (before.size() == after.size()) {
        after.forEachChangedRun(before, compareWithOldCells);
        if (blocks.empty())
            return {};
    } else {
        // A changed cell is either painted now, or it is empty now and was painted before.
        forEachPaintedRun(after, compareWithOldCells);
        forEachPaintedRun(before, [&](Cell first, int length, TileValue oldValue) {
            forEachRunWithin(after, first, length, [&](Cell start, int count, TileValue newValue) {
                if (newValue == 0)
                    appendRun(blocks, start, count, oldValue, 0);
            });
        });
    }
    blocks.shrink_to_fit();
    return {before.size(), after.size(), std::move(blocks)};
}

Result<> applyToGrid(const GridPatch& patch, TileGrid& grid) {
    if (patch == GridPatch())
        return {};
    if (grid.size() != patch.sizeBefore)
        return failure(phrase("it has been resized"));
    for (const CellBlock& block : patch.blocks) {
        if (!holdsOldValue(grid, block))
            return failure(phrase("the cells at %1, %2 have been changed", block.x, block.y));
        writeNewValue(grid, block);
    }
    if (patch.sizeAfter == patch.sizeBefore)
        return {};

    // The blocks have emptied all that the patch means to cut off. Whatever is left there was painted since.
    std::optional<TileGrid> resized = resizeWithoutLoss(grid, patch.sizeAfter);
    if (!resized)
        return failure(phrase("cells have been painted in the part that would be cut off"));
    grid = *std::move(resized);
    for (const CellBlock& block : patch.blocks)
        writeNewValue(grid, block);
    return {};
}

void invertGridPatch(GridPatch& patch) {
    std::swap(patch.sizeBefore, patch.sizeAfter);
    for (CellBlock& block : patch.blocks)
        std::swap(block.before, block.after);
}

} // namespace fuseyard
