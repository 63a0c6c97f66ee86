#include "gamecore/scene/layer_item.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/layer_styles.h"
#include "gamecore/scene/sprites_item.h"

#include <QStyleOptionGraphicsItem>

namespace fuseyard {
namespace {

int overhangInCells(const Tileset& tileset, GridSize cell) {
    constexpr int farthest = 128;
    if (!tileset.image)
        return 0;
    const int side = std::min(cell.width, cell.height);
    const int shift = manhattan(tileset.offset, {});
    if (!tileset.trueSize)
        return shift == 0
                   ? 0
                   : std::min(1 + shift / std::min(tileset.image->tile.width, tileset.image->tile.height), farthest);
    int pixels = std::max(tileset.image->tile.width, tileset.image->tile.height);
    for (const auto& [number, picture] : tileset.pictures) {
        const GridSize size = picture.size.area() > 0 ? picture.size : imageSizeOf(picture.file.bytes);
        pixels = std::max({pixels, size.width, size.height});
    }
    // An offset moves even a small tile out of its cell.
    return std::min((std::max(pixels, side) + shift - 1) / side, farthest);
}

void drawTintedCellArt(Canvas& canvas, SpriteCache& sprites, const CellArt& art, QPointF corner, QRgb tint) {
    for (const CellArt::Piece& piece : art.pieces) {
        const Picture picture = sprites.picture(piece.art, canvas.scale(), piece.style | AsTile);
        canvas.painter().drawImage(canvas.toDevice(corner) + picture.offset, tinted(picture.image, tint));
    }
}

} // namespace

void drawCellArt(Canvas& canvas, const CellArt& art, QPointF corner) {
    constexpr double insetSize = 0.625;
    constexpr double insetMargin = unitsPerTile * (1 - insetSize) / 2;
    for (const CellArt::Piece& piece : art.pieces)
        canvas.draw(piece.art, piece.inset ? corner + QPointF(insetMargin, insetMargin) : corner, piece.style | AsTile,
                    piece.inset ? insetSize : 1);
}

double tileOverhangOf(const Map& map) {
    int cells = 0;
    for (const MapTileset& entry : map.tilesets)
        cells = std::max(cells, overhangInCells(*entry.tileset, map.tilePixels));
    return cells * unitsPerTile;
}

bool drawsAsOverview(const QPainter& painter, GridSize size) {
    constexpr std::size_t fewCells = 8192;
    return painter.worldTransform().m11() * unitsPerTile < smallestDrawnTile && size.area() > fewCells;
}

LayerItem::LayerItem(SpriteCache& sprites, const Map& map, int level, int layer, Audience audience)
    : m_sprites(sprites), m_map(map), m_level(level), m_layer(layer), m_audience(audience),
      m_overhang(tileOverhangOf(map)), m_colours(sprites, map, level, layer, audience) {
    setFlag(ItemUsesExtendedStyleOption);
    for (const MapTileset& entry : map.tilesets)
        if (overhangInCells(*entry.tileset, map.tilePixels) > 1)
            m_farReachingIds.emplace_back(entry.firstId, entry.firstId + entry.tileset->idCount());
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
    const Layer& layer = at(at(m_map.levels, m_level).layers, m_layer);
    painter->setCompositionMode(compositionModeOf(layer.style.blend));
    if (layer.image)
        drawImage(*painter, *layer.image, layer.style.tint, option->exposedRect);
    const bool hasNothingPainted = layer.rules && m_tiles.storedCells() == 0;
    if (!hasNothingPainted && drawsAsOverview(*painter, m_tiles.size()))
        overview(layer.style.tint).draw(*painter, cellsIn(option->exposedRect, m_tiles.size()));
    else if (!hasNothingPainted)
        drawCells(*painter, layer.style, option->exposedRect);
    painter->setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void LayerItem::drawCells(QPainter& painter, const LayerStyle& style, const QRectF& exposed) {
    constexpr double smallestLabelledTile = 30;
    const double tileSide = painter.worldTransform().m11() * unitsPerTile;
    const QRect cells = cellsIn(exposed.adjusted(-m_overhang, -m_overhang, m_overhang, m_overhang), m_tiles.size());
    const QRect nearCells = cellsIn(exposed, m_tiles.size()).adjusted(-1, -1, 1, 1);
    const bool goesUp = style.order == RenderOrder::RightUp || style.order == RenderOrder::LeftUp;
    const bool goesLeft = style.order == RenderOrder::LeftDown || style.order == RenderOrder::LeftUp;

    Canvas canvas(painter, m_sprites);
    const GameVisuals& look = visualsOf(m_map.game);
    const CellContext context{m_map, m_level, m_layer, m_tiles, m_audience, m_tick};
    const bool drawsEmptyCells = m_colours.of(0) != 0;
    const double opacity = painter.opacity();
    std::vector<std::pair<QString, QPointF>> labels;
    for (int row = 0; row < cells.height(); ++row) {
        for (int column = 0; column < cells.width(); ++column) {
            const Cell cell{goesLeft ? cells.right() - column : cells.left() + column,
                            goesUp ? cells.bottom() - row : cells.top() + row};
            const TileValue value = m_tiles.at(cell);
            if ((value == 0 && !drawsEmptyCells) || (!nearCells.contains(cell.x, cell.y) && !reachesFar(value)))
                continue;
            const CellArt art = look.cellArt(context, cell);
            const QPointF corner = QPointF(cell.x, cell.y) * unitsPerTile;
            if (!m_fading.isEmpty())
                painter.setOpacity(opacity * m_fading.opacityAt(cell));
            if (style.tint == LayerStyle::noTint)
                drawCellArt(canvas, art, corner);
            else
                drawTintedCellArt(canvas, m_sprites, art, corner, style.tint);
            if (!art.label.isEmpty() && tileSide >= smallestLabelledTile)
                labels.emplace_back(art.label, corner + QPointF(unitsPerTile / 2.0, unitsPerTile));
        }
    }
    for (const auto& [text, place] : labels)
        canvas.drawLabel(text, place, Qt::white);
}

bool LayerItem::reachesFar(TileValue value) const {
    return std::ranges::any_of(
        m_farReachingIds, [id = value & tile::idMask](const auto& ids) { return id >= ids.first && id < ids.second; });
}

void LayerItem::drawImage(QPainter& painter, const LayerImage& source, QRgb tint, const QRectF& exposed) {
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
        QBrush pattern(tinted(original, tint));
        pattern.setTransform(toUnits);
        painter.fillRect(shown, pattern);
        return;
    }
    const Canvas canvas(painter, m_sprites);
    const QImage copy = tinted(m_image.scaled(original.rect(), pixels.toSize()), tint);
    const QPoint origin = canvas.toDevice({});
    QRect area(canvas.toDevice(shown.topLeft()), canvas.toDevice(shown.bottomRight()) - QPoint(1, 1));
    if (!source.repeatX)
        area.setRight(std::min(area.right(), origin.x() + copy.width() - 1));
    if (!source.repeatY)
        area.setBottom(std::min(area.bottom(), origin.y() + copy.height() - 1));
    painter.setBrushOrigin(origin);
    painter.fillRect(area, copy);
}

const Overview& LayerItem::overview(QRgb tint) {
    const auto indexOf = [&](TileValue value) {
        const auto [entry, isNew] = m_overviewIndices.try_emplace(value, 0);
        if (isNew)
            entry->second = m_overview.indexOf(tinted(m_colours.of(value), tint));
        return entry->second;
    };
    if (m_overview.size() != m_tiles.size() || tint != m_overviewTint) {
        m_overviewTint = tint;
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
