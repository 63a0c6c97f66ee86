#include "editor/tools/handle_tool.h"

#include "editor/document/objects.h"
#include "gamecore/base/indexing.h"

#include <cmath>

namespace fuseyard {
namespace {

/// Each corner moves while the opposite one stays.
void addSizeHandles(const Document& document, const QRectF& box, std::vector<Handle>& handles) {
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        const QPointF opposite = 2 * box.center() - corner;
        const auto resize = [&document, opposite](Object& object, QPointF to) {
            const QRectF pixels = QRectF(toPixels(document.map(), opposite), toPixels(document.map(), to)).normalized();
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
        addSizeHandles(document, box, handles);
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
    return static_cast<bool>(m_handle.moveTo);
}

void HandleTool::drag(const ToolContext& context) {
    const double step = context.control() ? 1 : unitsPerTile / 4;
    const QPointF to = m_handle.position + QPointF(((context.position - m_handle.position) / step).toPoint()) * step;
    context.document.replaceGesture([&](Map& map) {
        for (Object& object : at(map.levels, context.document.levelIndex()).objects.edit())
            if (context.document.selection().objects.contains(object.id))
                m_handle.moveTo(object, to);
    });
}

void HandleTool::release(const ToolContext& context) {
    context.document.commit(phrase("Drag a handle"));
}

} // namespace fuseyard
