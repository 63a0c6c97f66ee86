#include "editor/generation/level_pictures.h"

#include "editor/canvas/marks.h"
#include "editor/document/shapes.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/generation/cell_set.h"
#include "gamecore/generation/map_builder.h"
#include "gamecore/map/identity.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/level_scene.h"

#include <QPainterPath>

#include <ranges>

namespace fuseyard {
namespace {

constexpr int pictureGap = 4;

QImage clearImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

/// Returns the pixels for a unit at which a level fits when it is cut into that many rows.
double scaleInRows(QSizeF level, QSize size, int rows) {
    const double heightOfRow = static_cast<double>(size.height() - (rows - 1) * pictureGap) / rows;
    return std::min(size.width() * rows / level.width(), heightOfRow / level.height());
}

/// Small tiles would be drawn as plain colours, so the level is drawn larger and then shrunk, unless it is huge.
QImage smoothPicture(SpriteCache& sprites, const Map& map, int level, double scale) {
    constexpr double mostPixels = 2'000'000;
    const QRectF area = toRect(at(map.levels, level).size);
    const double detailed = smallestDrawnTile / static_cast<double>(unitsPerTile);
    const bool isAffordable = area.width() * area.height() * detailed * detailed <= mostPixels;
    const QImage picture = renderLevel(sprites, map, level, area, isAffordable ? std::max(scale, detailed) : scale);
    const QSize size = (area.size() * scale).toSize().expandedTo({1, 1});
    return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

void markCells(QImage& picture, const QRegion& cells, double cellPixels) {
    QPainterPath marked;
    marked.addRegion(cells);
    marked = QTransform::fromScale(cellPixels, cellPixels).map(marked.simplified());
    QPainterPath others = marked;
    others.addRect(picture.rect());
    QPainter painter(&picture);
    painter.fillPath(others, QColor(ink.red(), ink.green(), ink.blue(), 110));
    painter.strokePath(marked, devicePen(warningGold, 2));
}

} // namespace

QImage pictureOfLevel(SpriteCache& sprites, const Map& map, int level, QSize size, const QRegion& marked) {
    constexpr int mostRows = 6;
    const QSizeF units = toRect(at(map.levels, level).size).size();
    const auto scaleFor = [&](int rows) { return scaleInRows(units, size, rows); };
    const int rows = std::ranges::max(std::views::iota(1, mostRows + 1), {}, scaleFor);
    QImage whole = smoothPicture(sprites, map, level, scaleFor(rows));
    if (!marked.isEmpty())
        markCells(whole, marked, scaleFor(rows) * unitsPerTile);

    const int width = (whole.width() + rows - 1) / rows;
    const int step = whole.height() + pictureGap;
    const QPoint corner((size.width() - width) / 2, (size.height() - rows * step + pictureGap) / 2);
    QImage image = clearImage(size);
    QPainter painter(&image);
    for (int row = 0; row < rows; ++row)
        painter.drawImage(corner + QPoint(0, row * step), whole,
                          QRect(row * width, 0, width, whole.height()) & whole.rect());
    return image;
}

QImage pictureOfLevels(SpriteCache& sprites, const Map& map, QSize size) {
    constexpr int mostLevels = 9;
    const int count = std::min(countOf(map.levels), mostLevels);
    const auto slotWith = [&](int columns) {
        const int rows = (count + columns - 1) / columns;
        return QSize((size.width() + pictureGap) / columns - pictureGap,
                     (size.height() + pictureGap) / rows - pictureGap);
    };
    const QSizeF first = toRect(map.levels.front().size).size();
    const auto scaleWith = [&](int columns) { return scaleInRows(first, slotWith(columns), 1); };
    const int columns = std::ranges::max(std::views::iota(1, count + 1), {}, scaleWith);
    const QSize slot = slotWith(columns);
    QImage image = clearImage(size);
    QPainter painter(&image);
    for (int level = 0; level < count; ++level) {
        const QPoint corner(level % columns * (slot.width() + pictureGap),
                            level / columns * (slot.height() + pictureGap));
        painter.drawImage(corner, pictureOfLevel(sprites, map, level, slot));
    }
    return image;
}

QRegion changedAreas(const Map& before, const Map& after, int level) {
    const Level& old = at(before.levels, level);
    const Level& now = at(after.levels, level);
    Q_ASSERT(old.size == now.size);
    generation::CellSet changed(now.size);
    // The margin joins changes that lie close together, and keeps the outline off them.
    constexpr QMargins margin(2, 2, 2, 2);
    const auto add = [&](Cell cell) { changed.add(QRect(cell.x, cell.y, 1, 1) + margin); };
    const QStringList oldIds = idsOf(old.layers);
    const QStringList ids = idsOf(now.layers);
    for (int index = 0; index < countOf(now.layers); ++index) {
        const auto oldIndex = static_cast<int>(oldIds.indexOf(ids[index]));
        const TileGrid tiles = oldIndex >= 0 ? at(old.layers, oldIndex).tiles : TileGrid(now.size);
        at(now.layers, index).tiles.forEachDifference(tiles, add);
    }
    const std::vector<Prefab> prefabs = builtin::prefabsFor(after).value_or(std::vector<Prefab>());
    for (const auto& [one, other] : {std::pair(&old, &now), std::pair(&now, &old)})
        for (const Object& object : *one->objects)
            if (const Object* same = other->findObject(object.id); !same || *same != object)
                add(generation::cellOfObject(after, prefabs, object));
    // A second pass joins the rectangles that overlap.
    for (const QRect& patch : changed.patches())
        changed.add(patch);
    QRegion areas;
    for (const QRect& patch : changed.patches())
        areas += patch;
    return areas;
}

} // namespace fuseyard
