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
    const double cellPixels = std::min(1.0, painter.worldTransform().m11() * unitsPerTile);
    QImage image((QSizeF(cells.size()) * cellPixels).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    std::vector<int> columns;
    columns.reserve(static_cast<std::size_t>(image.width()));
    for (int x = 0; x < image.width(); ++x)
        columns.push_back(cells.left() + x * cells.width() / image.width());
    for (int y = 0; y < image.height(); ++y) {
        const std::uint8_t* row = &m_cells[m_size.indexOf({0, cells.top() + y * cells.height() / image.height()})];
        std::ranges::transform(columns, reinterpret_cast<QRgb*>(image.scanLine(y)),
                               [&](int x) { return m_colours[row[x]]; });
    }
    painter.drawImage(QRectF(cells.topLeft() * unitsPerTile, cells.size() * unitsPerTile), image);
}

QRect cellsIn(const QRectF& area, GridSize size) {
    const QRectF cells(area.topLeft() / unitsPerTile, area.size() / unitsPerTile);
    return (cells & QRectF(0, 0, size.width, size.height)).toAlignedRect();
}

} // namespace fuseyard
