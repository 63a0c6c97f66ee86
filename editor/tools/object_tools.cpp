#include "editor/tools/object_tools.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/game_look.h"

#include <QRandomGenerator>

#include <cmath>

namespace fuseyard {
namespace {

bool freehand(const Pointer& pointer) {
    return pointer.modifiers.testFlag(Qt::ControlModifier) && !editingOf(pointer.document.map().game).objectsOnCells();
}

QPointF toPixels(const Map& map, QPointF units) {
    return {units.x() * map.tilePixels.width / unitsPerTile, units.y() * map.tilePixels.height / unitsPerTile};
}

std::optional<Object> objectFor(const Pointer& pointer) {
    const Prefab* prefab = findNamed(pointer.document.prefabs(), pointer.brush.prefab);
    if (!prefab || !pointer.document.level().size.contains(pointer.cell()))
        return std::nullopt;
    const QRectF cell = toRect(boxOf(pointer.cell()));
    const QPointF feet =
        freehand(pointer) ? pointer.at + QPointF(0, prefab->height / 2.0) : QPointF(cell.center().x(), cell.bottom());
    const QPointF corner =
        toPixels(pointer.document.map(), (feet - QPointF(prefab->width / 2.0, prefab->height)).toPoint());
    return Object{{}, prefab->name, corner.x(), corner.y()};
}

} // namespace

QRectF boundsOf(const Document& document, const Object& object) {
    return spriteOf(document.map(), document.prefabs(), object).box;
}

const Object* objectAt(const Document& document, QPointF point) {
    const auto& objects = *document.level().objects;
    const auto found = std::find_if(objects.rbegin(), objects.rend(),
                                    [&](const Object& object) { return boundsOf(document, object).contains(point); });
    return found != objects.rend() ? &*found : nullptr;
}

void removeObjects(Document& document, const QStringList& ids) {
    document.changeLevel([&](Level& level) {
        std::erase_if(level.objects.edit(), [&](const Object& object) { return ids.contains(object.id); });
    });
}

void PlaceTool::press(const Pointer& pointer) {
    m_placed.clear();
    drag(pointer);
}

void PlaceTool::drag(const Pointer& pointer) {
    Document& document = pointer.document;
    const auto object = objectFor(pointer);
    const auto& objects = *document.level().objects;
    // Dragging lays a row, one to a cell.
    if (!object || (freehand(pointer) && !m_placed.isEmpty()) || countOf(objects) >= limits::objectsPerLevel ||
        std::ranges::any_of(objects, [&](const Object& other) {
            return other.prefab == object->prefab && other.x == object->x && other.y == object->y;
        }))
        return;
    document.change([&](Map& map) {
        m_placed = at(map.levels, document.levelIndex()).addObject(*object, QRandomGenerator::global()->generate());
        editingOf(map.game).objectPlaced(map, document.levelIndex());
    });
}

void PlaceTool::release(const Pointer& pointer) {
    if (!m_placed.isEmpty())
        pointer.document.select({m_placed});
    pointer.document.commit(phrase("Place %1", pointer.brush.label));
}

Ghost PlaceTool::ghost(const Pointer& pointer, bool pressed) const {
    const auto object = pressed ? std::nullopt : objectFor(pointer);
    return object ? Ghost{boundsOf(pointer.document, *object), 0, object} : Ghost{};
}

void SelectTool::press(const Pointer& pointer) {
    Document& document = pointer.document;
    const Object* hit = objectAt(document, pointer.at);
    const bool extending = pointer.modifiers.testFlag(Qt::ShiftModifier);
    QStringList selection =
        extending || (hit && document.selection().contains(hit->id)) ? document.selection() : QStringList();
    if (hit && !selection.contains(hit->id))
        selection << hit->id;
    else if (hit && extending)
        selection.removeAll(hit->id);
    m_start = pointer.at;
    m_moving = hit != nullptr;
    m_before = document.level().objects;
    document.select(selection);
}

void SelectTool::drag(const Pointer& pointer) {
    if (!m_moving)
        return;
    Document& document = pointer.document;
    const double step = freehand(pointer) ? 1 : unitsPerTile;
    const QPointF shift = toPixels(document.map(), QPointF(((pointer.at - m_start) / step).toPoint()) * step);
    document.changeLevel([&](Level& level) {
        level.objects = m_before;
        for (Object& object : level.objects.edit()) {
            if (!document.selection().contains(object.id))
                continue;
            object.x = std::clamp(object.x + shift.x(), -limits::coordinate, limits::coordinate);
            object.y = std::clamp(object.y + shift.y(), -limits::coordinate, limits::coordinate);
        }
    });
}

void SelectTool::release(const Pointer& pointer) {
    Document& document = pointer.document;
    if (m_moving)
        return document.commit(phrase("Move"));
    const QRectF band = QRectF(m_start, pointer.at).normalized();
    QStringList selection = document.selection();
    for (const Object& object : *document.level().objects)
        if (band.intersects(boundsOf(document, object)))
            selection << object.id;
    selection.removeDuplicates();
    document.select(selection);
}

Ghost SelectTool::ghost(const Pointer& pointer, bool pressed) const {
    if (pressed)
        return {m_moving ? QRectF() : QRectF(m_start, pointer.at).normalized()};
    const Object* object = objectAt(pointer.document, pointer.at);
    return {object ? boundsOf(pointer.document, *object) : QRectF()};
}

} // namespace fuseyard
