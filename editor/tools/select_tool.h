#pragma once

#include "editor/document/clips.h"
#include "editor/games/game_editing.h"
#include "editor/tools/tool.h"

namespace fuseyard {

/// Those of the selected object, when it is the only one.
std::vector<Handle> selectedHandles(const Document& document);

/// Drags the handle under the mouse, by quarter tiles or with Ctrl by units. It works beside any tool for objects.
class HandleTool final : public Tool {
public:
    /// False when the mouse is on no handle.
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    Ghost ghost(const Pointer&, bool) override { return {}; }

    static std::optional<Handle> handleAt(const Pointer& pointer);

private:
    Handle m_handle;
};

/// Selects, each kind in its own way; Shift adds and Ctrl takes away. Dragging what is selected moves it.
class SelectTool final : public Tool {
public:
    explicit SelectTool(ToolKind kind) : m_kind(kind) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    Ghost ghost(const Pointer& pointer, bool pressed) override;

private:
    const Object* objectUnder(const Pointer& pointer) const;
    bool isClick(const Pointer& pointer) const;
    Selection chosen(const Pointer& pointer) const;

    ToolKind m_kind;
    QPointF m_start;
    bool m_beganOnSelection = false;
    std::optional<SelectionMove> m_move;
};

} // namespace fuseyard
