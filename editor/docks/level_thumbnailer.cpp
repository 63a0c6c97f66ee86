#include "editor/docks/level_thumbnailer.h"

#include "gamecore/base/indexing.h"
#include "gamecore/map/identity.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/tile_art.h"

#include <QPainter>

namespace fuseyard {
namespace {

/// Draws the backdrop as a view of the whole level has it.
void drawThumbnailBackdrop(QPainter& painter, Backdrop& backdrop, const Level& level, QSize size) {
    const QRectF area = toRect(level.size);

    painter.save();
    const double scale = std::max(size.width() / area.width(), size.height() / area.height());
    painter.scale(scale, scale);
    backdrop.draw(painter, area, area, ink);
    painter.restore();
}

/// Marks each object with a dot in the colour of its palette group.
void drawThumbnailObjects(QPainter& painter, const Document& document, const Level& level, QSize size) {
    constexpr std::array<QRgb, 6> colours{0xffffff, 0xff4850, 0xffd83c, 0x3ce6f0, 0xff7ab0, 0xb06cff};

    QStringList groups;
    for (const Prefab& prefab : document.prefabs())
        if (!prefab.group.isEmpty() && !groups.contains(prefab.group))
            groups << prefab.group;
    const double scale = size.width() / toRect(level.size).width();
    // Larger dots would hide the tiles of a long level.
    const double smallestDot = scale * unitsPerTile < 1.5 ? 1 : 3;
    const ObjectLayerLookup layers(level);
    for (const Object& object : *level.objects) {
        const Prefab* prefab = findNamed(document.prefabs(), object.prefab);
        if (!prefab || !layers.stateOf(object).visible)
            continue;
        const QRectF box = toRect(document.map().boxOf(object, prefab));
        QRectF dot({}, (box.size() * scale).expandedTo({smallestDot, smallestDot}));
        dot.moveCenter(box.center() * scale);
        const auto group = static_cast<int>(std::max<qsizetype>(0, groups.indexOf(prefab->group)));
        if (smallestDot > 1)
            painter.fillRect(dot.toRect().translated(1, 1), ink);
        painter.fillRect(dot.toRect(), QColor(at(colours, group % countOf(colours))));
    }
}

/// Rules are not run for a thumbnail. An unseen layer stands in for the rule layer that draws it.
double thumbnailOpacityOf(const Level& level, int index) {
    const auto opacityOf = [&](const Layer& layer) { return stateOf(level, layer).visible ? layer.opacity : 0; };
    double opacity = opacityOf(at(level.layers, index));
    for (const Layer& layer : level.layers)
        if (opacity == 0 && layer.rules && layer.rules->source == idsOf(level.layers)[index])
            opacity = opacityOf(layer);
    return opacity;
}

} // namespace

QImage LevelThumbnailer::render(const Document& document, int level, QSize most) {
    const Map& map = document.map();
    const Level& shown = at(map.levels, level);
    const QSize cells(shown.size.width, shown.size.height);
    QImage image(cells.scaled(most, Qt::KeepAspectRatio).expandedTo({1, 1}), QImage::Format_RGB32);
    const QSize size = image.size().boundedTo(cells);
    image.fill(ink);
    QPainter painter(&image);
    m_backdrop.setLevel(map, shown);
    drawThumbnailBackdrop(painter, m_backdrop, shown, image.size());
    for (int index = 0; index < countOf(shown.layers); ++index) {
        const Layer& layer = at(shown.layers, index);
        if (layer.rules && layer.tiles.storedCells() == 0)
            continue;
        TileColours colours(m_sprites, map, level, index, Audience::Designer);
        QImage samples(size, QImage::Format_ARGB32_Premultiplied);
        forEachCell(GridSize{size.width(), size.height()}, [&](Cell pixel) {
            const Cell cell{pixel.x * cells.width() / size.width(), pixel.y * cells.height() / size.height()};
            reinterpret_cast<QRgb*>(samples.scanLine(pixel.y))[pixel.x] = colours.of(layer.tiles.at(cell));
        });
        painter.setOpacity(thumbnailOpacityOf(shown, index));
        painter.drawImage(image.rect(), samples);
    }
    painter.setOpacity(1);
    drawThumbnailObjects(painter, document, shown, image.size());
    return image;
}

} // namespace fuseyard
