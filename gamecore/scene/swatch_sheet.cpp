#include "gamecore/scene/swatch_sheet.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/layer_item.h"

#include <QBuffer>

namespace fuseyard {
namespace {

QImage clearImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QImage cellPicture(SpriteCache& sprites, const Map& map, const Swatch& swatch) {
    const int side = std::max(map.tilePixels.width, map.tilePixels.height);
    TileGrid grid({1, 1});
    grid.set({}, swatch.value);
    CellArt art = visualsOf(map.game).cellArt({map, 0, swatch.raw ? 0 : 1, grid, Audience::Designer}, {});
    if (const Tile* tile = map.tileOf(swatch.value).tile; !swatch.raw && tile && tile->joining != Joining::None)
        art.pieces.front().art.index = swatch.edges;
    QImage image = clearImage({side, side});
    QPainter painter(&image);
    painter.scale(double{1} * side / unitsPerTile, double{1} * side / unitsPerTile);
    Canvas canvas(painter, sprites);
    drawCellArt(canvas, art, {});
    return image;
}

/// It has the proportions of the hitbox, which the other editor stretches the tile to.
QImage prefabPicture(SpriteCache& sprites, const Prefab* prefab) {
    constexpr int fineness = 4;
    if (!prefab)
        return sprites.icon(unknownArt(), unitsPerTile * fineness);
    const QImage art = sprites.picture({prefab->sheet, prefab->animation}, fineness).image;
    QImage image = clearImage(QSize(prefab->width, prefab->height) * fineness);
    QRect target({}, art.size().scaled(image.size(), Qt::KeepAspectRatio));
    target.moveTo((image.width() - target.width()) / 2, image.height() - target.height());
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, art);
    return image;
}

} // namespace

QByteArray paintSwatches(const Map& map, std::span<const Swatch> swatches, int columns) {
    const QSize tile(map.tilePixels.width, map.tilePixels.height);
    const auto prefabs = builtin::prefabs(map.game).value_or(std::vector<Prefab>());
    SpriteCache sprites;
    QImage sheet = clearImage({tile.width() * columns, tile.height() * ((countOf(swatches) + columns - 1) / columns)});
    QPainter painter(&sheet);
    for (int index = 0; index < countOf(swatches); ++index) {
        const Swatch& swatch = at(swatches, index);
        const QImage picture = swatch.prefab ? prefabPicture(sprites, findNamed(prefabs, *swatch.prefab))
                                             : cellPicture(sprites, map, swatch);
        painter.drawImage(index % columns * tile.width(), index / columns * tile.height(),
                          picture.scaled(tile, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    painter.end();
    QBuffer png;
    sheet.save(&png, "PNG");
    return png.data();
}

} // namespace fuseyard
