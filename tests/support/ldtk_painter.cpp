#include "tests/support/ldtk_painter.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/scene/level_scene.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

namespace fuseyard::test {
namespace {

/// Returns the first object in a list whose `key` has that value.
QJsonValue withValue(const QJsonValue& list, const QString& key, const QJsonValue& value) {
    for (const QJsonValue item : list.toArray())
        if (item[key] == value)
            return item;
    return {};
}

void paintLayer(QPainter& painter, const QJsonValue& layer, const QJsonValue& definitions, const QDir& folder) {
    const int grid = layer[u"__gridSize"].toInt();
    const double opacity = layer[u"__opacity"].toDouble(1);
    const QPoint offset(layer[u"__pxTotalOffsetX"].toInt(), layer[u"__pxTotalOffsetY"].toInt());
    const QJsonValue tileset = withValue(definitions[u"tilesets"], "uid", layer[u"__tilesetDefUid"]);
    const QJsonArray cells = tileset.isObject() ? QJsonArray() : layer[u"intGridCsv"].toArray();
    const QJsonValue values = withValue(definitions[u"layers"], "uid", layer[u"layerDefUid"])[u"intGridValues"];
    const int columns = layer[u"__cWid"].toInt();
    painter.setOpacity(opacity);
    for (int index = 0; index < cells.size(); ++index)
        if (cells[index] != 0)
            painter.fillRect(QRect(offset + QPoint(index % columns, index / columns) * grid, QSize(grid, grid)),
                             QColor(withValue(values, "value", cells[index])[u"color"].toString()));
    const QImage sheet(folder.filePath(tileset[u"relPath"].toString()));
    for (const char* key : {"autoLayerTiles", "gridTiles"}) {
        for (const QJsonValue tile : layer[QLatin1String(key)].toArray()) {
            const int flips = tile[u"f"].toInt();
            painter.setOpacity(opacity * tile[u"a"].toDouble(1));
            painter.drawImage(offset + QPoint(tile[u"px"][0].toInt(), tile[u"px"][1].toInt()),
                              sheet.copy(tile[u"src"][0].toInt(), tile[u"src"][1].toInt(), grid, grid)
                                  .mirrored((flips & 1) != 0, (flips & 2) != 0));
        }
    }
}

} // namespace

int ldtkPixelsThatDiffer(const QString& project, Map map, int level) {
    const QDir folder = QFileInfo(project).dir();
    const auto load = [](const QString& path) {
        return QJsonValue(QJsonDocument::fromJson(must(readFile(path))).object());
    };
    const QJsonValue root = load(project);
    const QJsonValue listed = root[u"levels"][level];
    const QJsonValue source =
        listed[u"externalRelPath"].isString() ? load(folder.filePath(listed[u"externalRelPath"].toString())) : listed;
    QImage expected(source[u"pxWid"].toInt(), source[u"pxHei"].toInt(), QImage::Format_RGB32);
    expected.fill(QColor(source[u"__bgColor"].toString()));
    QPainter painter(&expected);
    for (qsizetype index = source[u"layerInstances"].toArray().size() - 1; index >= 0; --index)
        paintLayer(painter, source[u"layerInstances"][index], root[u"defs"], folder);
    painter.end();

    SpriteCache sprites;
    at(map.levels, level).objects = {};
    const double scale = map.tilePixels.width / double{unitsPerTile};
    const QImage shown =
        renderLevel(sprites, map, level, {{}, QSizeF(expected.size()) / scale}, scale, Audience::Designer);
    int count = 0;
    forEachCell(GridSize{expected.width(), expected.height()}, [&](Cell pixel) {
        // Blending rounds differently.
        constexpr int tolerance = 3;
        const QRgb a = expected.pixel(pixel.x, pixel.y);
        const QRgb b = shown.pixel(pixel.x, pixel.y);
        count += int{std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                               std::abs(qBlue(a) - qBlue(b))}) > tolerance};
    });
    return count;
}

} // namespace fuseyard::test
