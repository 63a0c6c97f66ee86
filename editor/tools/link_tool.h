#pragma once

#include "editor/operations/linking.h"
#include "editor/tools/tool.h"

namespace fuseyard {

/// Links an object to another, by a drag between the two or by a click on each. The level may be changed between the
/// clicks. A drag that ends over no object removes a link.
class LinkTool final : public Tool {
public:
    bool press(const ToolContext& context) override;
    void release(const ToolContext& context) override;
    ToolPreview preview(const ToolContext& context, bool pressed) override;

private:
    /// Returns the pressed object's first link that can lead to `target`, or else its first.
    LinkSource pressedLink(const Document& document, const Object* target) const;
    void releaseOnPressed(const ToolContext& context) const;

    Object m_pressed;
    QStringList m_keys; ///< The pressed object's links, with the unset ones first.
};

} // namespace fuseyard
