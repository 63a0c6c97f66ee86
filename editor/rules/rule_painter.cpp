#include "editor/rules/rule_painter.h"

#include "gamecore/autotile/tile_names.h"
#include "gamecore/base/indexing.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/layer_item.h"

#include <QGuiApplication>

namespace fuseyard {
namespace {

constexpr QColor emptyCellColour(0x8f, 0xd3, 0xff);
constexpr QColor anyTileColour(0x8a, 0x86, 0x9c);
constexpr QColor notColour(0xe8, 0x48, 0x4f);
constexpr QColor outputBackground(0x5d, 0x6b, 0x8c);

void drawCross(QPainter& painter, const QRectF& box) {
    const double inset = box.width() * 0.2;
    const QRectF arms = box.adjusted(inset, inset, -inset, -inset);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [colour, width] : {std::pair(QColor(Qt::white), 0.2), {notColour, 0.12}}) {
        painter.setPen(QPen(colour, box.width() * width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(arms.topLeft(), arms.bottomRight());
        painter.drawLine(arms.topRight(), arms.bottomLeft());
    }
}

} // namespace

void RulePainter::drawTile(QPainter& painter, TileValue value, const QRectF& box) const {
    const Map& map = m_draft.map();
    // A tile of true size may be larger than its cell.
    const TileRef found = map.tileOf(value);
    const bool isTrueSize = found.tileset != nullptr && found.tileset->trueSize && found.tileset->image;
    const GridSize pixels = isTrueSize ? found.tileset->image.value_or(TileImage()).tile : map.tilePixels;
    const double cells = std::max(static_cast<double>(pixels.width) / map.tilePixels.width,
                                  static_cast<double>(pixels.height) / map.tilePixels.height);
    TileGrid lone({3, 3});
    lone.set({1, 1}, value);
    painter.save();
    painter.setClipRect(box, Qt::IntersectClip);
    painter.translate(box.bottomLeft());
    painter.scale(box.width() / unitsPerTile / cells, box.height() / unitsPerTile / cells);
    {
        Canvas canvas(painter, m_sprites);
        drawCellArt(canvas, tileArt({map, -1, -1, lone, Audience::Designer}, {1, 1}, value), {0, -unitsPerTile});
    }
    painter.restore();
}

void RulePainter::drawCondition(QPainter& painter, const QString& kind, bool negated, const QRectF& box) const {
    painter.save();
    const TileKind* known = findNamed(m_draft.state().set.kinds, kind);
    const TileValue example = known ? exampleOf(*known) : 0;
    painter.fillRect(box, kind.isEmpty() && negated ? emptyCellColour : anyTileColour);
    if (example != 0) {
        drawTile(painter, example, box);
    } else if (!kind.isEmpty() || !negated) {
        QFont font = painter.font();
        font.setBold(true);
        font.setPixelSize(std::max(1, qRound(box.height() * 0.6)));
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(box, Qt::AlignCenter, kind.isEmpty() ? QString("?") : kind.left(1).toUpper());
    }
    if (negated && !kind.isEmpty())
        drawCross(painter, box);
    painter.restore();
}

void RulePainter::drawPattern(QPainter& painter, const TileRule& rule, const QRectF& box) const {
    int radius = 1;
    for (const RuleCondition& condition : rule.pattern)
        radius = std::max({radius, std::abs(condition.offset.x), std::abs(condition.offset.y)});
    const double side = std::floor(box.width() / (2 * radius + 1));
    const auto boxAt = [&](Cell offset) {
        return QRectF(box.center() + QPointF(offset.x - 0.5, offset.y - 0.5) * side, QSizeF(side, side));
    };
    painter.fillRect(box, QColor(0, 0, 0, 70));
    for (const auto& [offset, kind, negated] : rule.pattern)
        drawCondition(painter, kind, negated, boxAt(offset));
}

void RulePainter::drawOutput(QPainter& painter, const RuleOutput& output, const QRectF& box) const {
    painter.fillRect(box, outputBackground);
    QRect cells;
    for (const RulePiece& piece : output.pieces)
        cells |= QRect(piece.offset.x, piece.offset.y, 1, 1);
    const double side = std::max(1.0, std::floor(box.width() / std::max({1, cells.width(), cells.height()})));
    const QPointF origin = box.center() - QRectF(cells).center() * side;
    for (const auto& [tile, offset] : output.pieces)
        drawTile(painter, valueOf(tile), {origin + QPointF(offset.x, offset.y) * side, QSizeF(side, side)});
    if (const Prefab* prefab = findNamed(m_draft.prefabs(), output.prefab)) {
        const Sprite sprite = spriteOf(m_draft.map(), m_draft.prefabs(), {{}, prefab->name});
        const int pixels = qRound(box.width() * painter.device()->devicePixelRatio());
        painter.drawImage(box, sprite.picture.isEmpty()
                                   ? m_sprites.icon(sprite.art, pixels)
                                   : m_sprites.frameOf(sprite.picture, 0, sprite.frames, {pixels, pixels}, Plain));
    }
}

QIcon RulePainter::icon(QSize size, const std::function<void(QPainter&, const QRectF&)>& draw) {
    const double ratio = qGuiApp->devicePixelRatio();
    QPixmap pixmap(size * ratio);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        draw(painter, QRectF({}, size));
    }
    // Tinting a selected item would change the colours that tell its tiles apart.
    QIcon result(pixmap);
    result.addPixmap(pixmap, QIcon::Selected);
    return result;
}

QString RulePainter::describe(const RuleTile& tile) const {
    const Tile* found = m_draft.map().tileOf(valueOf(tile)).tile;
    if (!found)
        return phrase("Missing tile of %1", excerpt(tile.tileset));
    return found->label.isEmpty() ? phrase("Tile %1", tile.number) : translated(qUtf8Printable(found->label));
}

QString RulePainter::describe(const RuleOutput& output) const {
    if (!output.prefab.isEmpty()) {
        const Prefab* prefab = findNamed(m_draft.prefabs(), output.prefab);
        return prefab ? prefab->label : output.prefab;
    }
    return output.pieces.size() == 1 ? describe(output.pieces.front().tile)
                                     : phrase("Stamp of %1 tiles", output.pieces.size());
}

QString RulePainter::describe(const RuleCondition& condition) {
    if (condition.kind.isEmpty())
        return condition.negated ? phrase("Empty") : phrase("Any tile");
    return condition.negated ? phrase("Not %1", condition.kind) : condition.kind;
}

QString RulePainter::titleOf(const TileRule& rule) const {
    if (!rule.name.isEmpty())
        return rule.name;
    if (rule.outputs.empty())
        return phrase("Places nothing yet");
    return rule.outputs.size() == 1 ? describe(rule.outputs.front()) : phrase("One of %1", rule.outputs.size());
}

TileValue RulePainter::valueOf(const RuleTile& tile) const {
    return TileResolver(m_draft.map(), m_draft.state().set).valueOf(tile);
}

TileValue RulePainter::exampleOf(const TileKind& kind) const {
    for (const RuleTile& tile : kind.tiles)
        if (const TileValue value = valueOf(tile); value != 0)
            return value;
    for (const MapTileset& entry : m_draft.map().tilesets) {
        const int described = std::min(countOf(entry.tileset->tiles) + 1, static_cast<int>(entry.tileset->idCount()));
        for (int number = 0; number < described; ++number)
            if (std::ranges::count(kind.collisions, entry.tileset->tile(number).collision) > 0)
                return entry.firstId + static_cast<TileValue>(number);
    }
    return 0;
}

} // namespace fuseyard
