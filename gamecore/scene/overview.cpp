#include "gamecore/scene/overview.h"

#include <QPainter>

namespace fuseyard {

std::uint8_t Overview::indexOf(QRgb colour) {
    constexpr std::size_t mostColours = 256;
    const auto distance = [colour](QRgb other) {
        return std::abs(qRed(colour) - qRed(other)) + std::abs(qGreen(colour) - qGreen(other)) +
               std::abs(qBlue(colour) - qBlue(other)) + std::abs(qAlpha(colour) - qAlpha(other));
    };
    if (m_colours.size() < mostColours && std::ranges::count(m_colours, colour) == 0)
        m_colours.push_back(colour);
    return static_cast<std::uint8_t>(std::ranges::min_element(m_colours, {}, distance) - m_colours.begin());
}

void Overview::draw(QPainter& painter, const QRect& cells) const {
    if (cells.isEmpty())
        return;
    // In device pixels, so that Qt only blends; and in strips, which stay in the processor's cache.
    constexpr int stripHeight = 32;
    const double ratio = painter.device()->devicePixelRatio();
    const QTransform toDevice = painter.worldTransform() * QTransform::fromScale(ratio, ratio);
    const QRect target = toDevice.mapRect(QRectF(cells.topLeft() * unitsPerTile, cells.size() * unitsPerTile)).toRect();
    if (target.isEmpty())
        return;
    std::vector<int> columns(static_cast<std::size_t>(target.width()));
    std::ranges::generate(columns,
                          [&, x = 0]() mutable { return cells.left() + x++ * cells.width() / target.width(); });
    const auto rowAt = [&](int y) {
        return &m_cells[m_size.indexOf({0, cells.top() + y * cells.height() / target.height()})];
    };

    painter.save();
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    QImage strip(target.width(), stripHeight, QImage::Format_ARGB32_Premultiplied);
    for (int top = 0; top < target.height(); top += stripHeight) {
        const int height = std::min(stripHeight, target.height() - top);
        for (int y = 0; y < height; ++y) {
            auto* pixels = reinterpret_cast<QRgb*>(strip.scanLine(y));
            if (y > 0 && rowAt(top + y) == rowAt(top + y - 1))
                std::copy_n(pixels - target.width(), target.width(), pixels);
            else
                std::ranges::transform(columns, pixels, [row = rowAt(top + y), colours = m_colours.data()](int x) {
                    return colours[row[x]];
                });
        }
        painter.drawImage(target.left(), target.top() + top, strip, 0, 0, target.width(), height);
    }
    painter.restore();
}

QRect cellsIn(const QRectF& area, GridSize size) {
    const QRectF cells(area.topLeft() / unitsPerTile, area.size() / unitsPerTile);
    return (cells & QRectF(0, 0, size.width, size.height)).toAlignedRect();
}

} // namespace fuseyard
