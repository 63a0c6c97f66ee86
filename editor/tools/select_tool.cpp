#include "editor/tools/select_tool.h"

#include "editor/document/medium_layers.h"
#include "editor/document/objects.h"

namespace fuseyard {
namespace {

/// Combines a new selection with the current one, as the modifier keys ask.
Selection combined(const ToolContext& context, const Selection& picked) {
    Selection selection = context.document.selection();
    selection.floating.clear();
    if (context.control()) {
        selection.cells -= picked.cells;
        selection.objects.removeIf([&](const QString& id) { return picked.objects.contains(id); });
    } else if (context.shift()) {
        selection.objects += picked.objects;
        selection.cells += picked.cells;
        selection.allLayers = selection.allLayers || picked.allLayers;
        selection.objects.removeDuplicates();
    } else {
        selection = picked;
    }
    return selection;
}

} // namespace

const Object* SelectTool::objectUnder(const ToolContext& context) const {
    return m_kind == ToolKind::Select || m_kind == ToolKind::Objects ? objectAt(context.document, context.position)
                                                                     : nullptr;
}

bool SelectTool::press(const ToolContext& context) {
    Document& document = context.document;
    const bool selectsTiles = m_kind == ToolKind::Wand || m_kind == ToolKind::SameTile;
    const bool extendsSelection = context.shift() || context.control();
    if (selectsTiles && !extendsSelection && !document.selection().cells.contains(toPoint(context.cell())))
        document.setLayerIndex(topLayerAt(document.level(), document.layerIndex(), context.cell()));
    const Object* hit = objectUnder(context);
    m_beganOnSelection = document.selection().cells.contains(toPoint(context.cell())) ||
                         (hit && document.selection().objects.contains(hit->id));
    m_start = context.position;
    m_move.reset();
    if (context.shift() || (context.control() && !hit))
        return true;
    if (hit && !m_beganOnSelection)
        document.select({{hit->id}});
    if (hit || m_beganOnSelection)
        m_move.emplace(document);
    return true;
}

void SelectTool::drag(const ToolContext& context) {
    const double step = context.isOffGrid() ? 1 : unitsPerTile;
    if (m_move)
        m_move->moveBy(QPointF(((context.position - m_start) / step).toPoint()) * step);
}

bool SelectTool::isClick(const ToolContext& context) const {
    return QLineF(m_start, context.position).length() < context.grabRadius / 2;
}

Selection SelectTool::selectionUnder(const ToolContext& context) const {
    const Document& document = context.document;
    const TileGrid& grid = document.layer().tiles;
    if (m_kind == ToolKind::Wand)
        return {.cells = floodCells(grid, context.cell())};
    if (m_kind == ToolKind::SameTile)
        return {.cells = grid.size().contains(context.cell()) ? sameCells(grid, grid.at(context.cell())) : QRegion()};
    if (isClick(context)) {
        const Object* hit = objectUnder(context);
        return hit ? Selection{{hit->id}} : Selection();
    }
    if (m_kind == ToolKind::Select) {
        const QRegion cells = rectangleCells(cellOf(m_start), context.cell());
        return {.objects = objectsOn(document, cells), .cells = cells, .allLayers = true};
    }
    Selection selection;
    for (const Object& object : *document.level().objects)
        if (QRectF(m_start, context.position).normalized().intersects(boundsOf(document, object)))
            selection.objects << object.id;
    return selection;
}

void SelectTool::release(const ToolContext& context) {
    // With Ctrl, a drag moves an object freely and a click deselects it.
    if (m_move && m_beganOnSelection && context.control() && isClick(context)) {
        context.document.revert();
        m_move.reset();
    }
    if (m_move)
        context.document.commit(phrase("Move"));
    else
        context.document.select(combined(context, selectionUnder(context)));
    m_move.reset();
}

ToolPreview SelectTool::preview(const ToolContext& context, bool pressed) {
    const QRect cells = QRect::span(toPoint(pressed ? cellOf(m_start) : context.cell()), toPoint(context.cell()));
    if (pressed && (m_move || m_kind == ToolKind::Wand || m_kind == ToolKind::SameTile))
        return {};
    if (pressed && m_kind == ToolKind::Objects)
        return {{QRectF(m_start, context.position).normalized()}};
    if (pressed)
        return {.outlines = {unitsOf(cells)}, .caption = phrase("%1 × %2", cells.width(), cells.height())};
    if (const Object* object = objectUnder(context))
        return {{boundsOf(context.document, *object)}};
    return m_kind == ToolKind::Objects ? ToolPreview() : ToolPreview{{unitsOf(cells)}};
}

} // namespace fuseyard
