#pragma once

#include "gamecore/map/tileset.h"

#include <QImage>

namespace fuseyard {

/// One of a map's images, decoded once and kept at the size at which it was last drawn, so that a frame only copies it.
class ScaledImage {
public:
    /// It costs nothing if the file is the one from the last call.
    void setFile(const ImageFile& file);

    /// It is null if the file is missing or unreadable.
    const QImage& original() const { return m_original; }
    /// Returns a part of the original, stretched to `size`.
    const QImage& scaled(const QRect& part, QSize size);

private:
    ImageFile m_file;
    QImage m_original;
    QRect m_part;
    QImage m_scaled;
};

} // namespace fuseyard
