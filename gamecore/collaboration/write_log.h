#pragma once

#include "gamecore/map/tile_grid.h"

#include <QHash>

namespace fuseyard::collab {

/// Remembers when each cell and each property of a map was last written, so that an undo can spare later work even if
/// that put back an earlier value. Its size follows the parts that were written, and not how often.
///
/// A path names a part of a map by the ids that lead to it. Cells count from the level's origin, which no resize moves.
class WriteLog {
public:
    /// Orders the writes. The first is 1.
    using Stamp = int;

    /// Begins the next edit, whose writes are then noted.
    void advance() { ++m_now; }
    Stamp now() const { return m_now; }

    void noteWrite(const QString& path) { m_parts[path] = m_now; }
    void noteWrite(const QString& layerPath, Cell cell) { m_cells[layerPath][chunkOf(cell)][indexOf(cell)] = m_now; }

    bool wasWrittenAfter(Stamp stamp, const QString& path) const { return m_parts.value(path) > stamp; }
    bool wasWrittenAfter(Stamp stamp, const QString& layerPath, Cell cell) const {
        const auto layer = m_cells.constFind(layerPath);
        if (layer == m_cells.cend())
            return false;
        const auto chunk = layer->constFind(chunkOf(cell));
        return chunk != layer->cend() && (*chunk)[indexOf(cell)] > stamp;
    }

private:
    static constexpr int sideBits = 3;
    static constexpr int sideMask = (1 << sideBits) - 1;
    using ChunkPlace = std::pair<int, int>;
    using Chunk = std::array<Stamp, std::size_t{1} << (2 * sideBits)>;

    static ChunkPlace chunkOf(Cell cell) { return {cell.x >> sideBits, cell.y >> sideBits}; }
    static std::size_t indexOf(Cell cell) {
        return static_cast<std::size_t>((cell.y & sideMask) << sideBits | (cell.x & sideMask));
    }

    Stamp m_now = 0;
    QHash<QString, Stamp> m_parts;
    QHash<QString, QHash<ChunkPlace, Chunk>> m_cells;
};

} // namespace fuseyard::collab
