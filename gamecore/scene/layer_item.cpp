#include "gamecore/scene/layer_item.h"

#include "gamecore/scene/canvas.h"

#include <QStyleOptionGraphicsItem>

#include <unordered_map>

namespace fuseyard {
namespace {

/// In logical pixels.
constexpr double smallestDrawnTile = 10;
constexpr double smallestLabelledTile = 30;

} // namespace

void drawCellArt(Canvas& canvas, const CellArt& art, QPointF corner) {
    constexpr double insetSize = 0.625;
    constexpr double insetMargin = unitsPerTile * (1 - insetSize) / 2;
    for (const CellArt::Piece& piece : art.pieces)
        canvas.draw(piece.art, piece.inset ? corner + QPointF(insetMargin, insetMargin) : corner, piece.style | AsTile,
                    piece.inset ? insetSize : 1);
}

LayerItem::LayerItem(SpriteCache& sprites, const Map& map, int level, Audience audience)
    : m_sprites(sprites), m_map(map), m_level(level), m_audience(audience) {
    setFlag(ItemUsesExtendedStyleOption);
}

void LayerItem::setTiles(const TileGrid& tiles) {
    if (tiles.size() != m_tiles.size()) {
        prepareGeometryChange();
        m_overview = {};
    }
    m_tiles = tiles;
    update();
}

QRectF LayerItem::boundingRect() const {
    return toRect(m_tiles.size());
}

void LayerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) {
    const QRectF exposed = option->exposedRect & boundingRect();
    const QRect cells = QRectF(exposed.topLeft() / unitsPerTile, exposed.size() / unitsPerTile).toAlignedRect() &
                        QRect(0, 0, m_tiles.size().width, m_tiles.size().height);
    const double tileSide = painter->worldTransform().m11() * unitsPerTile;
    if (tileSide < smallestDrawnTile && m_tiles.size().area() > 8192) {
        painter->drawImage(QRectF(cells.topLeft() * unitsPerTile, cells.size() * unitsPerTile), overview(), cells);
        return;
    }
    Canvas canvas(*painter, m_sprites);
    const GameLook& look = lookOf(m_map.game);
    const CellContext context{m_map, m_level, m_tiles, m_audience};
    std::vector<std::pair<QString, QPointF>> labels;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const CellArt art = look.cellArt(context, {x, y});
            const QPointF corner = QPointF(x, y) * unitsPerTile;
            drawCellArt(canvas, art, corner);
            if (!art.label.isEmpty() && tileSide >= smallestLabelledTile)
                labels.emplace_back(art.label, corner + QPointF(unitsPerTile / 2.0, unitsPerTile));
        }
    }
    for (const auto& [text, place] : labels)
        canvas.drawLabel(text, place, Qt::white);
}

const QImage& LayerItem::overview() {
    std::unordered_map<TileValue, QRgb> colours;
    const auto colourOf = [&](TileValue value) {
        const auto [entry, isNew] = colours.try_emplace(value, 0);
        if (isNew) {
            TileGrid sample({1, 1});
            sample.set({}, value);
            const CellArt art = lookOf(m_map.game).cellArt({m_map, m_level, sample, m_audience}, {});
            entry->second = art.pieces.isEmpty() ? 0 : m_sprites.averageColour(art.pieces.back().art);
        }
        return entry->second;
    };
    if (m_overview.isNull()) {
        m_overview = QImage(m_tiles.size().width, m_tiles.size().height, QImage::Format_ARGB32_Premultiplied);
        m_overview.fill(colourOf(0));
        m_overviewTiles = TileGrid(m_tiles.size());
    }
    m_tiles.forEachDifference(m_overviewTiles, [&](Cell cell) {
        reinterpret_cast<QRgb*>(m_overview.scanLine(cell.y))[cell.x] = colourOf(m_tiles.at(cell));
    });
    m_overviewTiles = m_tiles;
    return m_overview;
}

} // namespace fuseyard
