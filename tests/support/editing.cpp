#include "tests/support/editing.h"

#include "editor/docks/properties_panel.h"
#include "gamecore/physics/terrain.h"

#include <QBuffer>
#include <QComboBox>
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

QWidget* propertyField(User& user, const QString& label) {
    QCoreApplication::processEvents();
    for (QWidget* field : user.window().findChild<PropertiesPanel*>()->findChildren<QWidget*>())
        if (field->isVisible() && field->accessibleName() == label)
            return field;
    return nullptr;
}

void chooseProperty(User& user, const QString& label, const QString& entry) {
    auto* list = qobject_cast<QComboBox*>(propertyField(user, label));
    if (!list || list->findText(entry) < 0)
        throw std::runtime_error((label + " does not offer " + entry).toStdString());
    list->setCurrentText(entry);
    emit list->textActivated(entry);
    QCoreApplication::processEvents();
}

QString chosenProperty(User& user, const QString& label) {
    const auto* list = qobject_cast<QComboBox*>(propertyField(user, label));
    return list ? list->currentText() : QString("no such list");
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
