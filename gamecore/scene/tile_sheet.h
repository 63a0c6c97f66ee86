#pragma once

#include "gamecore/map/tileset.h"

#include <QImage>

namespace fuseyard {

/// A tileset's image, decoded.
class TileSheet {
public:
    /// A larger image counts as unreadable: a stranger's map may hold one.
    static constexpr int longestSide = 4096;

    TileSheet() = default;
    explicit TileSheet(const TileImage& source);

    /// Null when the image is missing or unreadable.
    const QImage& image() const { return m_image; }
    /// In tiles.
    GridSize size() const { return m_size; }
    /// In pixels.
    QRect rectOf(Cell place) const;

private:
    TileImage m_source;
    QImage m_image;
    GridSize m_size;
};

} // namespace fuseyard
