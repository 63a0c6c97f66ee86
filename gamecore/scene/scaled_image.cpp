#include "gamecore/scene/scaled_image.h"

#include "gamecore/scene/tile_sheet.h"

#include <algorithm>
#include <span>

namespace fuseyard {
namespace {

bool hasNoHoles(const QImage& image) {
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb));
    return std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

} // namespace

void ScaledImage::setFile(const ImageFile& file) {
    // The bytes are kept here, so their address cannot have been used again.
    if (file.bytes.constData() == m_file.bytes.constData() && file.transparent == m_file.transparent)
        return;
    m_file = file;
    m_original = decodeImage(file);
    m_scaled = {};
    // Such an image is copied instead of blended.
    if (!m_original.isNull() && hasNoHoles(m_original))
        m_original.reinterpretAsFormat(QImage::Format_RGB32);
}

const QImage& ScaledImage::scaled(const QRect& part, QSize size) {
    Q_ASSERT(!m_original.isNull() && !size.isEmpty());
    if (part == m_part && size == m_scaled.size())
        return m_scaled;
    // Pixel art stays sharp when it is enlarged.
    const bool isEnlarged = size.width() >= 2 * part.width();
    const QImage source = part == m_original.rect() ? m_original : m_original.copy(part);
    m_part = part;
    m_scaled =
        source.scaled(size, Qt::IgnoreAspectRatio, isEnlarged ? Qt::FastTransformation : Qt::SmoothTransformation);
    return m_scaled;
}

} // namespace fuseyard
