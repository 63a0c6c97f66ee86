#pragma once

#include "editor/operations/clips.h"
#include "editor/tools/tool.h"

namespace fuseyard {

/// Selects by rectangle, by area, by tile or by object, as its kind says. Shift adds to the selection and Ctrl
/// subtracts. Dragging what is selected moves it.
class SelectTool final : public Tool {
public:
    explicit SelectTool(ToolKind kind) : m_kind(kind) {}

    bool press(const ToolContext& context) override;
    void drag(const ToolContext& context) override;
    void release(const ToolContext& context) override;
    ToolPreview preview(const ToolContext& context, bool pressed) override;

private:
    const Object* objectUnder(const ToolContext& context) const;
    bool isClick(const ToolContext& context) const;
    Selection selectionUnder(const ToolContext& context) const;

    ToolKind m_kind;
    QPointF m_start;
    bool m_beganOnSelection = false;
    std::optional<SelectionMove> m_move;
};

} // namespace fuseyard
