#include "editor/tools/link_tool.h"

#include "editor/document/chosen.h"
#include "editor/document/objects.h"

namespace fuseyard {

bool LinkTool::press(const Pointer& pointer) {
    const Object* source = objectAt(pointer.document, pointer.at);
    if (!source)
        return false;
    m_source = *source;
    m_keys = linkKeysOf(pointer.document, m_source);
    // The first that leads nowhere yet is the one to set.
    std::ranges::stable_partition(m_keys, [this](const QString& key) { return !m_source.properties.contains(key); });
    pointer.document.select({{m_source.id}});
    if (m_keys.isEmpty())
        emit pointer.document.noticed(
            {phrase("This object has no link. A switch and a teleporter have one, as does any "
                    "script with a property such as: target = link()")});
    return !m_keys.isEmpty();
}

const Object* LinkTool::targetAt(const Pointer& pointer) const {
    const Object* target = objectAt(pointer.document, pointer.at);
    return target && target->id != m_source.id ? target : nullptr;
}

void LinkTool::release(const Pointer& pointer) {
    if (const Object* target = targetAt(pointer))
        setChosen(pointer.document, m_keys.front(), QString(target->id));
    else if (!boundsOf(pointer.document, m_source).contains(pointer.at))
        setChosen(pointer.document, m_keys.back(), {});
}

Ghost LinkTool::ghost(const Pointer& pointer, bool pressed) {
    const Object* under = pressed ? targetAt(pointer) : objectAt(pointer.document, pointer.at);
    Ghost ghost;
    if (under)
        ghost.outlines = {boundsOf(pointer.document, *under)};
    if (pressed) {
        ghost.arrows = {{boundsOf(pointer.document, m_source).center(), pointer.at}};
        ghost.caption = under ? m_keys.front() : QString();
    }
    return ghost;
}

} // namespace fuseyard
