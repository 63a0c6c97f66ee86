#pragma once

#include "editor/tools/tool.h"

namespace fuseyard {

/// Links an object to another by a drag between the two. Releasing the button over no object removes a link.
class LinkTool final : public Tool {
public:
    bool press(const ToolContext& context) override;
    void release(const ToolContext& context) override;
    ToolPreview preview(const ToolContext& context, bool pressed) override;

private:
    const Object* targetAt(const ToolContext& context) const;

    Object m_source;
    QStringList m_keys; ///< The source's link properties, with the unset ones first.
};

} // namespace fuseyard
