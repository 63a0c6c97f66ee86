#include "tests/support/editing.h"

#include "gamecore/physics/terrain.h"

#include <QBuffer>
#include <QPainter>

namespace fuseyard::test {

Map blankMap(int width, int height) {
    const std::string row(static_cast<std::size_t>(width), '.');
    return platformerMap(Drawing(static_cast<std::size_t>(height), row));
}

QString layerSketch(User& user) {
    const TileGrid& grid = user.document().layer().tiles;
    const std::vector<Collision> kinds = user.document().map().collisions();
    const Terrain terrain(grid.size(), {&grid}, kinds);
    QStringList rows(grid.size().height);
    forEachCell(grid.size(), [&](Cell cell) {
        rows[cell.y] += QLatin1Char(R"(.#=/\^BH~%_<>)"[static_cast<int>(terrain.at(cell))]);
    });
    return rows.join(u'|');
}

QColor colourAt(Cell place) {
    return {20 + 40 * place.x, 20 + 40 * place.y, 128};
}

QByteArray sheetImage(GridSize tiles, int margin, int spacing) {
    constexpr int side = 8;
    QImage image(QSize(tiles.width, tiles.height) * (side + spacing) + QSize(1, 1) * (2 * margin - spacing),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    forEachCell(tiles, [&](Cell place) {
        painter.fillRect(margin + place.x * (side + spacing), margin + place.y * (side + spacing), side, side,
                         colourAt(place));
    });
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

QColor shownColour(User& user, Cell cell) {
    QEvent leave(QEvent::Leave);
    QCoreApplication::sendEvent(user.canvas().viewport(), &leave);
    return user.canvas().viewport()->grab().toImage().pixelColor(
        user.canvas().mapFromScene(QPointF(cell.x + 0.5, cell.y + 0.5) * unitsPerTile));
}

} // namespace fuseyard::test
