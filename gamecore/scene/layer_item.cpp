#include "gamecore/scene/layer_item.h"

#include "gamecore/base/indexing.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/sprites_item.h"

#include <QStyleOptionGraphicsItem>

namespace fuseyard {

void drawCellArt(Canvas& canvas, const CellArt& art, QPointF corner) {
    constexpr double insetSize = 0.625;
    constexpr double insetMargin = unitsPerTile * (1 - insetSize) / 2;
    for (const CellArt::Piece& piece : art.pieces)
        canvas.draw(piece.art, piece.inset ? corner + QPointF(insetMargin, insetMargin) : corner, piece.style | AsTile,
                    piece.inset ? insetSize : 1);
}

double tileOverhangOf(const Map& map) {
    constexpr int farthest = 16;
    int cells = 0;
    for (const MapTileset& entry : map.tilesets) {
        const Tileset& tileset = *entry.tileset;
        if (!tileset.trueSize || !tileset.image)
            continue;
        const int pixels =
            std::max(tileset.image->tile.width, tileset.image->tile.height) + manhattan(tileset.offset, {});
        cells = std::max(cells, (pixels - 1) / std::min(map.tilePixels.width, map.tilePixels.height));
    }
    return std::min(cells, farthest) * unitsPerTile;
}

bool drawsAsOverview(const QPainter& painter, GridSize size) {
    constexpr std::size_t fewCells = 8192;
    return painter.worldTransform().m11() * unitsPerTile < smallestDrawnTile && size.area() > fewCells;
}

LayerItem::LayerItem(SpriteCache& sprites, const Map& map, int level, int layer, Audience audience)
    : m_sprites(sprites), m_map(map), m_level(level), m_layer(layer), m_audience(audience),
      m_overhang(tileOverhangOf(map)), m_colours(sprites, map, level, layer, audience) {
    setFlag(ItemUsesExtendedStyleOption);
}

void LayerItem::setTiles(const TileGrid& tiles, Tick tick) {
    const bool hasImage = at(at(m_map.levels, m_level).layers, m_layer).image.has_value();
    if (tiles.size() != m_tiles.size() || hasImage != m_hasImage)
        prepareGeometryChange();
    m_hasImage = hasImage;
    m_tiles = tiles;
    m_tick = tick;
    update();
}

QRectF LayerItem::boundingRect() const {
    return toRect(m_tiles.size()).adjusted(-m_overhang, -m_overhang, m_overhang, m_overhang) |
           (m_hasImage ? everywhere() : QRectF());
}

void LayerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) {
    constexpr double smallestLabelledTile = 30;
    if (const auto& image = at(at(m_map.levels, m_level).layers, m_layer).image)
        drawImage(*painter, *image, option->exposedRect);
    const QRect cells =
        cellsIn(option->exposedRect.adjusted(-m_overhang, -m_overhang, m_overhang, m_overhang), m_tiles.size());
    const double tileSide = painter->worldTransform().m11() * unitsPerTile;
    if (at(at(m_map.levels, m_level).layers, m_layer).rules && m_tiles.storedCells() == 0)
        return;
    if (drawsAsOverview(*painter, m_tiles.size()))
        return overview().draw(*painter, cells);

    Canvas canvas(*painter, m_sprites);
    const GameVisuals& look = visualsOf(m_map.game);
    const CellContext context{m_map, m_level, m_layer, m_tiles, m_audience, m_tick};
    const bool drawsEmptyCells = m_colours.of(0) != 0;
    const double opacity = painter->opacity();
    std::vector<std::pair<QString, QPointF>> labels;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (!drawsEmptyCells && m_tiles.at({x, y}) == 0)
                continue;
            const CellArt art = look.cellArt(context, {x, y});
            const QPointF corner = QPointF(x, y) * unitsPerTile;
            if (!m_fading.isEmpty())
                painter->setOpacity(opacity * m_fading.opacityAt({x, y}));
            drawCellArt(canvas, art, corner);
            if (!art.label.isEmpty() && tileSide >= smallestLabelledTile)
                labels.emplace_back(art.label, corner + QPointF(unitsPerTile / 2.0, unitsPerTile));
        }
    }
    for (const auto& [text, place] : labels)
        canvas.drawLabel(text, place, Qt::white);
}

void LayerItem::drawImage(QPainter& painter, const LayerImage& source, const QRectF& exposed) {
    m_image.setFile(source.file);
    const QImage& original = m_image.original();
    if (original.isNull())
        return;
    const QTransform toUnits = QTransform::fromScale(double{unitsPerTile} / m_map.tilePixels.width,
                                                     double{unitsPerTile} / m_map.tilePixels.height);
    const QRectF once = toUnits.mapRect(QRectF(original.rect()));
    const QRectF level = toRect(m_tiles.size()).translated(-pos());
    const QRectF across = source.repeatX ? level : once;
    const QRectF down = source.repeatY ? level : once;
    const QRectF shown = QRectF(across.x(), down.y(), across.width(), down.height()) & exposed;
    if (shown.isEmpty())
        return;

    // A scaled copy is quicker to draw. But a huge one takes too much memory, and a tiny one is too far from its size.
    constexpr double leastCopiedSide = 16;
    const QSizeF pixels = once.size() * painter.worldTransform().m11() * painter.device()->devicePixelRatio();
    if (std::min(pixels.width(), pixels.height()) < leastCopiedSide ||
        pixels.width() * pixels.height() > static_cast<double>(mostImagePixels)) {
        QBrush pattern(original);
        pattern.setTransform(toUnits);
        painter.fillRect(shown, pattern);
        return;
    }
    const Canvas canvas(painter, m_sprites);
    const QImage& copy = m_image.scaled(original.rect(), pixels.toSize());
    const QPoint origin = canvas.toDevice({});
    QRect area(canvas.toDevice(shown.topLeft()), canvas.toDevice(shown.bottomRight()) - QPoint(1, 1));
    if (!source.repeatX)
        area.setRight(std::min(area.right(), origin.x() + copy.width() - 1));
    if (!source.repeatY)
        area.setBottom(std::min(area.bottom(), origin.y() + copy.height() - 1));
    painter.setBrushOrigin(origin);
    painter.fillRect(area, copy);
}

const Overview& LayerItem::overview() {
    const auto indexOf = [&](TileValue value) {
        const auto [entry, isNew] = m_overviewIndices.try_emplace(value, 0);
        if (isNew)
            entry->second = m_overview.indexOf(m_colours.of(value));
        return entry->second;
    };
    if (m_overview.size() != m_tiles.size()) {
        m_overview = Overview(m_tiles.size());
        m_overviewIndices.clear();
        m_overview.fill({}, static_cast<int>(m_tiles.size().area()), indexOf(0));
        m_overviewTiles = TileGrid(m_tiles.size());
    }
    m_tiles.forEachChangedRun(m_overviewTiles, [&](Cell first, int length, TileValue value) {
        m_overview.fill(first, length, indexOf(value));
    });
    m_overviewTiles = m_tiles;
    return m_overview;
}

} // namespace fuseyard
