#pragma once

#include "editor/games/game_editing.h"
#include "editor/tools/tool.h"

namespace fuseyard {

/// Returns the handles of the selected object, or none unless exactly one object and no cell is selected.
std::vector<Handle> selectedHandles(const Document& document);

/// Drags the handle under the mouse, on its grid or with Ctrl in units. The canvas uses it instead of the active
/// tool when a press is on a handle.
class HandleTool final : public Tool {
public:
    /// Returns false if the mouse is on no handle.
    bool press(const ToolContext& context) override;
    void drag(const ToolContext& context) override;
    void release(const ToolContext& context) override;
    ToolPreview preview(const ToolContext&, bool) override { return {}; }

    static std::optional<Handle> handleAt(const ToolContext& context);
    /// Deletes the point under the mouse as one undo step. Returns false if there is none that can be deleted.
    static bool removeAt(const ToolContext& context);

private:
    Handle m_handle;
};

} // namespace fuseyard
