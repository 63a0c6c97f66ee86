#pragma once

#include "gamecore/map/tileset.h"

#include <QImage>

namespace fuseyard {

/// A larger image counts as unreadable: a stranger's map may hold one.
inline constexpr qint64 mostImagePixels = qint64{4096} * 4096;

/// Null when the image is missing or unreadable.
QImage decodeImage(const ImageFile& file);

/// A tileset's images, decoded.
class TileSheet {
public:
    TileSheet() = default;
    explicit TileSheet(const Tileset& tileset);

    /// In tiles.
    GridSize size() const { return m_size; }
    /// Null for a tile that has no picture.
    QImage tile(Cell place) const;
    qsizetype bytes() const { return m_bytes; }

private:
    struct Cut {
        QImage image;
        QRect area;
    };

    TileImage m_source;
    QImage m_image;
    std::map<std::pair<int, int>, Cut> m_collection;
    GridSize m_size;
    qsizetype m_bytes = 0;
};

} // namespace fuseyard
