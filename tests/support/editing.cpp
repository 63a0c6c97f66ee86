#include "tests/support/editing.h"

#include "editor/docks/properties_panel.h"
#include "editor/widgets/availability.h"
#include "gamecore/physics/terrain.h"

#include <QApplication>
#include <QBuffer>
#include <QComboBox>
#include <QMenu>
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

void fillField(QWidget& dialog, const QString& name, const QString& text) {
    auto* field = findNamedWidget<QWidget>(dialog, name);
    auto* list = qobject_cast<QComboBox*>(field);
    const int row = list ? list->findText(text, Qt::MatchStartsWith) : 0;
    if (!field || !field->isEnabled() || row < 0)
        throw std::runtime_error("cannot fill " + name.toStdString() + " with " + text.toStdString());
    if (list) {
        list->setCurrentIndex(row);
        emit list->activated(row);
    } else {
        QTest::keySequence(field, QKeySequence::SelectAll);
        QTest::keyClicks(field, text);
    }
}

void willCreateMap(User& user, const std::vector<std::pair<QString, QString>>& answers) {
    user.onNextDialog([answers](QWidget& dialog) {
        for (const auto& [name, text] : answers)
            fillField(dialog, name, text);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
}

QAction& commandNamed(User& user, const QString& name) {
    for (const ShortcutTable::Command& command : user.window().editor().shortcuts().commands())
        if (commandNameOf(*command.action) == name)
            return *command.action;
    throw std::runtime_error("no command " + name.toStdString());
}

void chooseFromMenu(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
        if (action->iconText() == text && action->isEnabled()) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            return;
        }
    }
    throw std::runtime_error("no menu offers " + text.toStdString());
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
