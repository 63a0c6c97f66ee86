#include "editor/canvas/fix_preview.h"

#include "editor/canvas/analysis_overlays.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/overlays.h"
#include "gamecore/base/indexing.h"
#include "gamecore/scene/layer_item.h"
#include "gamecore/scene/sprites_item.h"

#include <QPainterPath>

namespace fuseyard {
namespace {

std::vector<FixPreview::CellChange> changedCells(const Level& before, const Level& after) {
    std::vector<FixPreview::CellChange> changes;
    if (before.size != after.size)
        return changes;
    for (int layer = 0; layer < countOf(after.layers); ++layer) {
        const TileGrid& tiles = at(after.layers, layer).tiles;
        const TileGrid old = hasIndex(before.layers, layer) ? at(before.layers, layer).tiles : TileGrid(after.size);
        tiles.forEachDifference(old, [&](Cell cell) { changes.push_back({layer, cell, tiles.at(cell) == 0}); });
    }
    return changes;
}

std::vector<FixPreview::ObjectChange> changedObjects(const Level& before, const Level& after) {
    std::vector<FixPreview::ObjectChange> changes;
    if (before.objects == after.objects)
        return changes;
    std::map<QString, const Object*> unmatched;
    for (const Object& object : *before.objects)
        unmatched[object.id] = &object;
    for (const Object& object : *after.objects) {
        const auto old = unmatched.extract(object.id);
        if (!old)
            changes.push_back({std::nullopt, object});
        else if (*old.mapped() != object)
            changes.push_back({*old.mapped(), object});
    }
    for (const auto& [id, object] : unmatched)
        changes.push_back({*object, std::nullopt});
    return changes;
}

} // namespace

FixPreview::FixPreview(const Map& map, std::vector<Prefab> prefabs, const Problem::Fix& fix, int level)
    : m_fixed(map), m_prefabs(std::move(prefabs)), m_level(level), m_way(fix.way) {
    Q_ASSERT(fix.apply);
    fix.apply(m_fixed);
    for (int index = 0; index < std::min(countOf(map.levels), countOf(m_fixed.levels)); ++index) {
        const Level& before = at(map.levels, index);
        const Level& after = at(m_fixed.levels, index);
        Changes changes{changedCells(before, after), changedObjects(before, after)};
        if (!changes.cells.empty() || !changes.objects.empty())
            m_changes[index] = std::move(changes);
    }
}

const FixPreview::Changes* FixPreview::changesOn(int level) const {
    const auto found = m_changes.find(level);
    return found != m_changes.end() ? &found->second : nullptr;
}

int FixPreview::mainLevel() const {
    return m_changes.empty() || m_changes.contains(m_level) ? m_level : m_changes.begin()->first;
}

QRectF FixPreview::areaOf(const Object& object) const {
    return toRect(m_fixed.boxOf(object, findNamed(m_prefabs, object.prefab)));
}

QRectF FixPreview::boundsOn(int level) const {
    QRectF bounds;
    const Changes* changes = changesOn(level);
    if (!changes)
        return bounds;
    for (const CellChange& change : changes->cells)
        bounds |= toRect(boxOf(change.cell));
    for (const ObjectChange& change : changes->objects)
        for (const std::optional<Object>& object : {change.before, change.after})
            if (object)
                bounds |= areaOf(*object);
    return bounds;
}

void FixPreview::draw(QPainter& painter, SpriteCache& sprites, int level, const QRectF& exposed) const {
    if (level == m_level)
        drawArcs(painter, {m_way}, successGreen.lighter(130));
    if (const Changes* changes = changesOn(level)) {
        drawGhosts(painter, sprites, level, exposed);
        drawOutlines(painter, *changes, exposed);
    }
}

void FixPreview::drawGhosts(QPainter& painter, SpriteCache& sprites, int level, const QRectF& exposed) const {
    constexpr double opacity = 0.7;
    if (pixelsPerTile(painter) < smallestDrawnTile / 2)
        return;
    const Changes& changes = m_changes.at(level);
    Canvas canvas(painter, sprites);
    painter.setOpacity(opacity);
    for (const CellChange& change : changes.cells) {
        const QRectF box = toRect(boxOf(change.cell));
        if (change.isRemoved || !box.intersects(exposed))
            continue;
        const TileGrid& tiles = at(at(m_fixed.levels, level).layers, change.layer).tiles;
        const CellContext context{m_fixed, level, change.layer, tiles, Audience::Designer};
        drawCellArt(canvas, visualsOf(m_fixed.game).cellArt(context, change.cell), box.topLeft());
    }
    for (const ObjectChange& change : changes.objects) {
        if (!change.after)
            continue;
        Sprite sprite = spriteOf(m_fixed, m_prefabs, *change.after);
        sprite.opacity = opacity;
        drawSprite(canvas, sprites, sprite, exposed);
    }
}

void FixPreview::drawOutlines(QPainter& painter, const Changes& changes, const QRectF& exposed) const {
    // Outlines are slow to draw, so beyond this many a change is only tinted.
    constexpr int mostOutlines = 500;
    QPainterPath added;
    QPainterPath removed;
    int outlines = 0;
    const auto mark = [&](const QRectF& box, bool isRemoved) {
        if (!box.intersects(exposed))
            return;
        QColor tint = isRemoved ? ink : successGreen;
        tint.setAlpha(isRemoved ? 150 : 30);
        painter.fillRect(box, tint);
        ++outlines;
        if (outlines > mostOutlines)
            return;
        if (!isRemoved) {
            added.addRect(box + QMarginsF(2, 2, 2, 2) * unitsPerTile / pixelsPerTile(painter));
            return;
        }
        const QRectF cross = box - QMarginsF(box.width(), box.height(), box.width(), box.height()) / 5;
        removed.addPolygon(QList{cross.topLeft(), cross.bottomRight()});
        removed.addPolygon(QList{cross.topRight(), cross.bottomLeft()});
    };
    for (const CellChange& change : changes.cells)
        mark(toRect(boxOf(change.cell)), change.isRemoved);
    std::vector<QLineF> moves;
    for (const ObjectChange& change : changes.objects) {
        if (change.after)
            mark(areaOf(*change.after), false);
        else if (change.before)
            mark(areaOf(*change.before), true);
        if (change.before && change.after && areaOf(*change.before).center() != areaOf(*change.after).center())
            moves.emplace_back(areaOf(*change.before).center(), areaOf(*change.after).center());
    }
    strokeOverInk(painter, added, devicePen(successGreen, 2));
    strokeOverInk(painter, removed, devicePen(errorRed, 3));
    drawArrows(painter, moves);
}

} // namespace fuseyard
