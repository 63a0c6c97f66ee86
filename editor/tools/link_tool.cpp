#include "editor/tools/link_tool.h"

#include "editor/document/objects.h"
#include "editor/tools/toolbox.h"

namespace fuseyard {
namespace {

/// Returns false, with a notice, if the link cannot lead there.
bool tryLink(Document& document, const LinkSource& source, const Object& target) {
    const ObjectRef place{document.levelIndex(), target.id};
    const QString refusal = whyNotLinkable(document, source, place);
    if (refusal.isEmpty())
        setLink(document, source, place);
    else
        emit document.noticeRequested({refusal});
    return refusal.isEmpty();
}

/// It is queued, because changing the tool destroys the one that is running.
void endPendingLink(Toolbox& toolbox) {
    QMetaObject::invokeMethod(&toolbox, &Toolbox::endLink, Qt::QueuedConnection);
}

QString captionWhileLinking(const Document& document, const LinkSource& source, const Object* hovered) {
    if (hovered && !source.objects.contains(hovered->id)) {
        const ObjectRef target{document.levelIndex(), hovered->id};
        const QString refusal = whyNotLinkable(document, source, target);
        return refusal.isEmpty() ? phrase("Link to %1", describeObject(document, target)) : refusal;
    }
    const bool mayChangeLevel =
        document.map().levels.size() > 1 && gameEditingFor(document.map().game).linkRule(source.key).crossesLevels;
    return mayChangeLevel ? phrase("Click the target. PgUp and PgDown change the level") : phrase("Click the target");
}

} // namespace

bool LinkTool::press(const ToolContext& context) {
    Document& document = context.document;
    const bool isPending = context.toolbox.pendingLink(document) != nullptr;
    const Object* pressed = objectAt(document, context.position);
    if (!pressed) {
        if (isPending)
            endPendingLink(context.toolbox);
        return false;
    }
    m_pressed = *pressed;
    m_keys = linkKeysOf(document, m_pressed);
    std::ranges::stable_partition(m_keys,
                                  [&](const QString& key) { return fieldText(document, m_pressed, key).isEmpty(); });
    if (isPending)
        return true;
    document.select({{m_pressed.id}});
    if (m_keys.isEmpty())
        emit document.noticeRequested(
            {phrase("This object cannot be linked. A switch, a plate, a boss, a door and a teleporter can, and so can "
                    "any object whose script has a property such as: target = link()")});
    return !m_keys.isEmpty();
}

LinkSource LinkTool::pressedLink(const Document& document, const Object* target) const {
    Q_ASSERT(!m_keys.isEmpty());
    const int level = document.levelIndex();
    for (const QString& key : m_keys)
        if (LinkSource source{level, {m_pressed.id}, key};
            target && whyNotLinkable(document, source, {level, target->id}).isEmpty())
            return source;
    return {level, {m_pressed.id}, m_keys.front()};
}

void LinkTool::releaseOnPressed(const ToolContext& context) const {
    Document& document = context.document;
    if (const LinkSource* pending = context.toolbox.pendingLink(document)) {
        if (tryLink(document, LinkSource(*pending), m_pressed))
            endPendingLink(context.toolbox);
    } else if (!m_keys.isEmpty()) {
        context.toolbox.beginLink({document.identity(), pressedLink(document, nullptr)});
    }
}

void LinkTool::release(const ToolContext& context) {
    Document& document = context.document;
    const Object* target = objectAt(document, context.position);
    const bool isOnOther = target != nullptr && target->id != m_pressed.id;
    if (!isOnOther && boundsOf(document, m_pressed).contains(context.position)) {
        releaseOnPressed(context);
        return;
    }
    endPendingLink(context.toolbox);
    if (m_keys.isEmpty())
        return;
    if (isOnOther)
        tryLink(document, pressedLink(document, target), *target);
    else
        setLink(document, {document.levelIndex(), {m_pressed.id}, m_keys.back()}, std::nullopt);
}

ToolPreview LinkTool::preview(const ToolContext& context, bool pressed) {
    const Document& document = context.document;
    const Object* hovered = objectAt(document, context.position);
    const LinkSource* pending = context.toolbox.pendingLink(document);
    ToolPreview preview;
    if (hovered)
        preview.outlines = {boundsOf(document, *hovered)};
    if (pressed && !m_keys.isEmpty() && !boundsOf(document, m_pressed).contains(context.position)) {
        preview.arrows = {{boundsOf(document, m_pressed).center(), context.position}};
        if (hovered)
            preview.caption = captionWhileLinking(document, pressedLink(document, hovered), hovered);
    } else if (pending) {
        preview.caption = captionWhileLinking(document, *pending, hovered);
        if (pending->level == document.levelIndex())
            preview.arrows = {{boundsOf(document, *document.level().findObject(pending->objects.front())).center(),
                               context.position}};
    }
    return preview;
}

} // namespace fuseyard
