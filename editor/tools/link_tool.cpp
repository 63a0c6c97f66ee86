#include "editor/tools/link_tool.h"

#include "editor/document/objects.h"
#include "editor/document/selected_properties.h"

namespace fuseyard {

bool LinkTool::press(const ToolContext& context) {
    const Object* source = objectAt(context.document, context.position);
    if (!source)
        return false;
    m_source = *source;
    m_keys = linkKeysOf(context.document, m_source);

    std::ranges::stable_partition(m_keys, [this](const QString& key) { return !m_source.properties.contains(key); });
    context.document.select({{m_source.id}});
    if (m_keys.isEmpty())
        emit context.document.noticeRequested(
            {phrase("This object cannot be linked. A switch and a teleporter can, and so can any object whose script "
                    "has a property such as: target = link()")});
    return !m_keys.isEmpty();
}

const Object* LinkTool::targetAt(const ToolContext& context) const {
    const Object* target = objectAt(context.document, context.position);
    return target && target->id != m_source.id ? target : nullptr;
}

void LinkTool::release(const ToolContext& context) {
    if (const Object* target = targetAt(context))
        setSelectedProperty(context.document, m_keys.front(), QString(target->id));
    else if (!boundsOf(context.document, m_source).contains(context.position))
        setSelectedProperty(context.document, m_keys.back(), {});
}

ToolPreview LinkTool::preview(const ToolContext& context, bool pressed) {
    const Object* hovered = pressed ? targetAt(context) : objectAt(context.document, context.position);
    ToolPreview preview;
    if (hovered)
        preview.outlines = {boundsOf(context.document, *hovered)};
    if (pressed) {
        preview.arrows = {{boundsOf(context.document, m_source).center(), context.position}};
        preview.caption = hovered ? m_keys.front() : QString();
    }
    return preview;
}

} // namespace fuseyard
