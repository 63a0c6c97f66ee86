#include "editor/tools/select_tool.h"

#include "editor/document/objects.h"
#include "gamecore/base/indexing.h"

#include <QLineF>

#include <cmath>

namespace fuseyard {
namespace {

Selection combined(const Pointer& pointer, const Selection& chosen) {
    Selection selection = pointer.document.selection();
    if (pointer.control()) {
        selection.cells -= chosen.cells;
        selection.objects.removeIf([&](const QString& id) { return chosen.objects.contains(id); });
    } else if (pointer.shift()) {
        selection = {selection.objects + chosen.objects, selection.cells + chosen.cells,
                     selection.allLayers || chosen.allLayers};
        selection.objects.removeDuplicates();
    } else {
        selection = chosen;
    }
    return selection;
}

/// Each corner moves while the opposite one stays.
void addSizeHandles(const Document& document, const QRectF& box, std::vector<Handle>& handles) {
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        handles.push_back(
            {corner, corner, [&map = document.map(), opposite = 2 * box.center() - corner](Object& object, QPointF to) {
                 const QRectF pixels = QRectF(toPixels(map, opposite), toPixels(map, to)).normalized();
                 object.x = pixels.x();
                 object.y = pixels.y();
                 object.width = std::max(1.0, pixels.width());
                 object.height = std::max(1.0, pixels.height());
             }});
    }
}

} // namespace

std::vector<Handle> selectedHandles(const Document& document) {
    const QStringList& ids = document.selection().objects;
    if (ids.size() != 1 || !document.selection().cells.isEmpty())
        return {};
    const Object& object = *document.level().findObject(ids.front());
    std::vector<Handle> handles = editingOf(document.map().game).handles(document, object);
    const QRectF box = boundsOf(document, object);
    if (const Prefab* prefab = findNamed(document.prefabs(), object.prefab); prefab && prefab->resizable)
        addSizeHandles(document, box, handles);
    if (const Entity entity = entityOf(document, object); entity.has<Light>())
        handles.push_back({box.center() + QPointF(entity.get<Light>().radius.toDouble(), 0), box.center(),
                           [&document, box](Object& edited, QPointF to) {
                               setProperty(
                                   document, edited, "radius",
                                   formatNumber(std::round(std::min(QLineF(box.center(), to).length(), 2048.0))));
                           }});
    return handles;
}

std::optional<Handle> HandleTool::handleAt(const Pointer& pointer) {
    for (const Handle& handle : selectedHandles(pointer.document))
        if (QLineF(handle.at, pointer.at).length() <= pointer.reach)
            return handle;
    return std::nullopt;
}

bool HandleTool::press(const Pointer& pointer) {
    m_handle = handleAt(pointer).value_or(Handle());
    return static_cast<bool>(m_handle.moveTo);
}

void HandleTool::drag(const Pointer& pointer) {
    const double step = pointer.control() ? 1 : unitsPerTile / 4;
    const QPointF to = m_handle.at + QPointF(((pointer.at - m_handle.at) / step).toPoint()) * step;
    pointer.document.changeAnew([&](Map& map) {
        for (Object& object : at(map.levels, pointer.document.levelIndex()).objects.edit())
            if (pointer.document.selection().objects.contains(object.id))
                m_handle.moveTo(object, to);
    });
}

void HandleTool::release(const Pointer& pointer) {
    pointer.document.commit(phrase("Drag a handle"));
}

const Object* SelectTool::objectUnder(const Pointer& pointer) const {
    return m_kind == ToolKind::Select || m_kind == ToolKind::Objects ? objectAt(pointer.document, pointer.at) : nullptr;
}

bool SelectTool::press(const Pointer& pointer) {
    Document& document = pointer.document;
    const Object* hit = objectUnder(pointer);
    m_beganOnSelection = document.selection().cells.contains(toPoint(pointer.cell())) ||
                         (hit && document.selection().objects.contains(hit->id));
    m_start = pointer.at;
    m_move.reset();
    if (pointer.shift() || (pointer.control() && !hit))
        return true;
    if (hit && !m_beganOnSelection)
        document.select({{hit->id}});
    if (hit || m_beganOnSelection)
        m_move.emplace(document);
    return true;
}

void SelectTool::drag(const Pointer& pointer) {
    const bool freehand = pointer.control() && !editingOf(pointer.document.map().game).objectsOnCells();
    const double step = freehand ? 1 : unitsPerTile;
    if (m_move)
        m_move->moveBy(QPointF(((pointer.at - m_start) / step).toPoint()) * step);
}

bool SelectTool::isClick(const Pointer& pointer) const {
    return QLineF(m_start, pointer.at).length() < pointer.reach / 2;
}

Selection SelectTool::chosen(const Pointer& pointer) const {
    const Document& document = pointer.document;
    const TileGrid& grid = document.layer().tiles;
    if (m_kind == ToolKind::Wand)
        return {{}, floodCells(grid, pointer.cell())};
    if (m_kind == ToolKind::SameTile)
        return {{}, grid.size().contains(pointer.cell()) ? sameCells(grid, grid.at(pointer.cell())) : QRegion()};
    if (isClick(pointer)) {
        const Object* hit = objectUnder(pointer);
        return hit ? Selection{{hit->id}} : Selection();
    }
    if (m_kind == ToolKind::Select) {
        const QRegion cells = rectangleCells(cellOf(m_start), pointer.cell());
        return {objectsOn(document, cells), cells, true};
    }
    Selection selection;
    for (const Object& object : *document.level().objects)
        if (QRectF(m_start, pointer.at).normalized().intersects(boundsOf(document, object)))
            selection.objects << object.id;
    return selection;
}

void SelectTool::release(const Pointer& pointer) {
    // With Ctrl, a drag moves an object freely and a click takes it away.
    if (m_move && m_beganOnSelection && pointer.control() && isClick(pointer)) {
        pointer.document.revert();
        m_move.reset();
    }
    if (m_move)
        pointer.document.commit(phrase("Move"));
    else
        pointer.document.select(combined(pointer, chosen(pointer)));
    m_move.reset();
}

Ghost SelectTool::ghost(const Pointer& pointer, bool pressed) {
    const QRect cells = QRect::span(toPoint(pressed ? cellOf(m_start) : pointer.cell()), toPoint(pointer.cell()));
    if (pressed && (m_move || m_kind == ToolKind::Wand || m_kind == ToolKind::SameTile))
        return {};
    if (pressed && m_kind == ToolKind::Objects)
        return {{QRectF(m_start, pointer.at).normalized()}};
    if (pressed)
        return {.outlines = {unitsOf(cells)}, .caption = phrase("%1 × %2", cells.width(), cells.height())};
    if (const Object* object = objectUnder(pointer))
        return {{boundsOf(pointer.document, *object)}};
    return m_kind == ToolKind::Objects ? Ghost() : Ghost{{unitsOf(cells)}};
}

} // namespace fuseyard
