#include "editor/tools/handle_tool.h"

#include "editor/document/objects.h"
#include "gamecore/base/indexing.h"

#include <cmath>

namespace fuseyard {
namespace {

/// Returns where a box's corner goes when it is dragged towards `to`, and the box keeps its proportions.
QPointF proportionalCorner(QPointF corner, QPointF opposite, QPointF to) {
    constexpr double leastHeight = 8;
    const QPointF diagonal = corner - opposite;
    const double scale = std::max((to - opposite).x() / diagonal.x(), (to - opposite).y() / diagonal.y());
    return opposite + (diagonal * std::max(scale, leastHeight / std::abs(diagonal.y()))).toPoint();
}

/// Each corner moves while the opposite one stays.
void addSizeHandles(const Document& document, const QRectF& box, bool isProportional, std::vector<Handle>& handles) {
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        const QPointF opposite = 2 * box.center() - corner;
        const auto resize = [&document, corner, opposite, isProportional](Object& object, QPointF to) {
            const QPointF moved = isProportional ? proportionalCorner(corner, opposite, to) : to;
            const QRectF pixels =
                QRectF(toPixels(document.map(), opposite), toPixels(document.map(), moved)).normalized();
            object.x = pixels.x();
            object.y = pixels.y();
            object.width = std::max(1.0, pixels.width());
            object.height = std::max(1.0, pixels.height());
        };
        handles.push_back({corner, corner, resize});
    }
}

Handle lightHandle(const Document& document, QPointF centre, double radius) {
    const auto setRadius = [&document, centre](Object& object, QPointF to) {
        const double length = std::min(QLineF(centre, to).length(), 2048.0);
        setObjectProperty(document, object, "radius", formatNumber(std::round(length)));
    };
    return {centre + QPointF(radius, 0), centre, setRadius};
}

} // namespace

std::vector<Handle> selectedHandles(const Document& document) {
    const QStringList& ids = document.selection().objects;
    if (ids.size() != 1 || !document.selection().cells.isEmpty())
        return {};
    const Object& object = *document.level().findObject(ids.front());
    std::vector<Handle> handles = gameEditingFor(document.map().game).handles(document, object);
    const QRectF box = boundsOf(document, object);
    if (const Prefab* prefab = findNamed(document.prefabs(), object.prefab); prefab && prefab->resizable)
        addSizeHandles(document, box, keepsProportions(*prefab), handles);
    const Entity entity = entityOf(document, object);
    if (const auto* light = entity.tryGet<Light>())
        handles.push_back(lightHandle(document, box.center(), light->radius.toDouble()));
    return handles;
}

std::optional<Handle> HandleTool::handleAt(const ToolContext& context) {
    for (const Handle& handle : selectedHandles(context.document))
        if (QLineF(handle.position, context.position).length() <= context.grabRadius)
            return handle;
    return std::nullopt;
}

bool HandleTool::press(const ToolContext& context) {
    m_handle = handleAt(context).value_or(Handle());
    if (m_handle.addsPoint)
        drag(context);
    return static_cast<bool>(m_handle.moveTo);
}

bool HandleTool::removeAt(const ToolContext& context) {
    const std::optional<Handle> handle = handleAt(context);
    if (!handle || !handle->remove)
        return false;
    const QString id = context.document.selection().objects.front();
    context.document.editLevel(phrase("Delete a point"), [&](Level& level) { handle->remove(editObject(level, id)); });
    return true;
}

void HandleTool::drag(const ToolContext& context) {
    const double gridStep = unitsPerTile / (m_handle.gridOrigin ? 2.0 : 4.0);
    const double step = context.control() ? 1 : gridStep;
    const QPointF origin = m_handle.gridOrigin.value_or(m_handle.position);
    const QPointF to = origin + QPointF(((context.position - origin) / step).toPoint()) * step;
    context.document.replaceGesture([&](Map& map) {
        for (Object& object : at(map.levels, context.document.levelIndex()).objects.edit())
            if (context.document.selection().objects.contains(object.id))
                m_handle.moveTo(object, to);
    });
}

void HandleTool::release(const ToolContext& context) {
    context.document.commit(m_handle.addsPoint ? phrase("Add a point") : phrase("Drag a handle"));
}

} // namespace fuseyard
