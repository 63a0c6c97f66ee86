#include "editor/together/own_presence.h"

#include "gamecore/base/indexing.h"
#include "gamecore/map/identity.h"

#include <QSet>

namespace fuseyard {
namespace {

constexpr int mostAreas = 256;

collab::Area areaOf(const QRect& rect, TileValue tile = 0) {
    return {rect.x(), rect.y(), std::max(0, rect.width()), std::max(0, rect.height()), tile};
}

void addRegion(const QRegion& cells, std::vector<collab::Area>& areas) {
    if (countOf(areas) + cells.rectCount() > mostAreas) {
        areas.push_back(areaOf(cells.boundingRect()));
        return;
    }
    for (const QRect& rect : cells)
        areas.push_back(areaOf(rect));
}

/// Adds the cells in which `tiles` differs from `before`, as runs in a row.
void addStroke(const TileGrid& before, const TileGrid& tiles, std::vector<collab::Area>& stroke) {
    tiles.forEachDifference(before, [&](Cell cell) {
        const collab::Area next = areaOf({cell.x, cell.y, 1, 1}, tiles.at(cell));
        collab::Area* last = stroke.empty() ? nullptr : &stroke.back();
        if (last && last->y == next.y && last->x + last->width == next.x && last->tile == next.tile)
            ++last->width;
        else if (countOf(stroke) < collab::Area::longestList)
            stroke.push_back(next);
    });
}

void addGesture(const Document& document, collab::Presence& presence) {
    const std::vector<Level>& committed = document.committedMap().levels;
    const Level& level = document.level();
    if (!document.inGesture() || !hasIndex(committed, document.levelIndex()))
        return;
    const Level& before = at(committed, document.levelIndex());
    const QStringList oldIds = idsOf(before.layers);
    const QStringList ids = idsOf(level.layers);
    for (int index = 0; index < countOf(ids) && before.size == level.size; ++index) {
        const auto old = static_cast<int>(oldIds.indexOf(ids[index]));
        addStroke(old >= 0 ? at(before.layers, old).tiles : TileGrid(level.size), at(level.layers, index).tiles,
                  presence.stroke);
    }
}

void addSelectedObjects(const Document& document, collab::Presence& presence) {
    const QStringList& ids = document.selection().objects;
    if (ids.isEmpty())
        return;
    const QSet<QString> selected(ids.begin(), ids.end());
    for (const Object& object : *document.level().objects) {
        if (!selected.contains(object.id) || countOf(presence.outlines) >= mostAreas)
            continue;
        const Box box = document.map().boxOf(object, findNamed(document.prefabs(), object.prefab));
        presence.outlines.push_back(areaOf(toRect(box).toAlignedRect()));
    }
}

} // namespace

collab::Presence presenceIn(MapView& view) {
    const Document& document = view.document();
    const QPoint cursor = view.cursorPosition().toPoint();
    collab::Presence presence{.level = idsOf(document.map().levels).at(document.levelIndex()),
                              .hasCursor = view.isHovered() || view.isDragging(),
                              .cursor = {cursor.x(), cursor.y()},
                              .view = areaOf(view.visibleArea().toRect())};
    addRegion(document.selection().cells, presence.selection);
    addSelectedObjects(document, presence);
    addGesture(document, presence);
    if (!view.isDragging())
        return presence;
    const ToolPreview preview = view.toolPreview();
    addRegion(preview.area, presence.selection);
    for (const QRectF& outline : preview.outlines)
        if (countOf(presence.outlines) < mostAreas)
            presence.outlines.push_back(areaOf(outline.toAlignedRect()));
    return presence;
}

} // namespace fuseyard
