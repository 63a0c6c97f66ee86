#include "gamecore/patch/grid_patch.h"

#include <bit>
#include <limits>

namespace fuseyard {
namespace {

constexpr int side = TileGrid::chunkSide;
using ChunkRow = std::span<const TileValue, side>;

/// If the block continues the last one downwards, that one grows instead.
void appendBlock(std::vector<CellBlock>& blocks, const CellBlock& block) {
    if (!blocks.empty() && block.y % side != 0) {
        CellBlock& last = blocks.back();
        const bool isBelow = last.x == block.x && last.columns == block.columns && last.y + last.height == block.y;
        if (isBelow && last.before == block.before && last.after == block.after) {
            ++last.height;
            return;
        }
    }
    blocks.push_back(block);
}

/// Returns a bit for each column for which `test` holds. It has no branch, so the compiler can test them all at once.
template <typename Test>
unsigned columnsWhere(Test test) {
    static constexpr std::array<unsigned, side> bits{0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
                                                     0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};
    unsigned columns = 0;
    for (std::size_t column = 0; column < bits.size(); ++column)
        columns |= bits[column] * static_cast<unsigned>(test(column));
    return columns;
}

/// Appends one block for each pair of an old and a new value in the row.
void diffRow(Cell first, ChunkRow before, ChunkRow after, std::vector<CellBlock>& blocks) {
    unsigned changed = columnsWhere([&](std::size_t column) { return before[column] != after[column]; });
    while (changed != 0) {
        const auto leftmost = static_cast<std::size_t>(std::countr_zero(changed));
        const TileValue oldValue = before[leftmost];
        const TileValue newValue = after[leftmost];
        const unsigned columns = columnsWhere(
            [&](std::size_t column) { return ((before[column] ^ oldValue) | (after[column] ^ newValue)) == 0; });
        appendBlock(blocks, {.x = static_cast<std::uint16_t>(first.x),
                             .y = static_cast<std::uint16_t>(first.y),
                             .columns = static_cast<std::uint16_t>(columns),
                             .height = 1,
                             .before = oldValue,
                             .after = newValue});
        changed &= ~columns;
    }
}

bool isUniform(const TileGrid::Chunk& cells) {
    return std::equal(cells.begin() + 1, cells.end(), cells.begin());
}

/// Visits the first cell and the length of each run of neighbouring cells in the block.
template <typename Visit>
void forEachRunOf(const CellBlock& block, Visit visit) {
    for (unsigned left = block.columns; left != 0;) {
        const int start = std::countr_zero(left);
        const int length = std::countr_one(left >> start);
        for (int y = block.y; y < block.y + block.height; ++y)
            visit(Cell{block.x + start, y}, length);
        left &= ~0U << (start + length);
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

/// Returns a cell of the block that does not hold the block's old value, if there is one.
std::optional<Cell> findChangedCell(const TileGrid& grid, const CellBlock& block) {
    std::optional<Cell> changed;
    forEachRunOf(block, [&](Cell first, int length) {
        for (int x = first.x; x < first.x + length; ++x)
            if (grid.at({x, first.y}) != block.before)
                changed = {x, first.y};
    });
    return changed;
}

void writeNewValue(TileGrid& grid, const CellBlock& block) {
    forEachRunOf(block, [&](Cell first, int length) { grid.fill(first, length, block.after); });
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
    before.forEachUnsharedChunk(after, [&](Cell corner, const TileGrid::Chunk& oldCells,
                                           const TileGrid::Chunk& newCells) {
        // Inside a filled area, the first row's block stands for the whole chunk.
        if (isUniform(oldCells) && isUniform(newCells) && oldCells[0] != newCells[0]) {
            diffRow(corner, ChunkRow(oldCells.data(), side), ChunkRow(newCells.data(), side), blocks);
            blocks.back().height = side;
            return;
        }
        for (int row = 0; row < side; ++row) {
            const std::size_t start = static_cast<std::size_t>(row) * side;
            diffRow(corner + Cell{0, row}, ChunkRow(&oldCells[start], side), ChunkRow(&newCells[start], side), blocks);
        }
    });
    if (blocks.empty() && before.size() == after.size())
        return {};
    blocks.shrink_to_fit();
    return {before.size(), after.size(), std::move(blocks)};
}

Result<> applyToGrid(const GridPatch& patch, TileGrid& grid) {
    if (patch == GridPatch())
        return {};
    if (grid.size() != patch.sizeBefore)
        return failure(phrase("it has been resized"));
    for (const CellBlock& block : patch.blocks) {
        if (const std::optional<Cell> cell = findChangedCell(grid, block))
            return failure(phrase("the cells at %1, %2 have been changed", cell->x, cell->y));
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
