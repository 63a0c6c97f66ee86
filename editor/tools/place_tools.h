#pragma once

#include "editor/tools/tool.h"

namespace fuseyard {

/// Places the toolbox's prefab on the cell under the mouse. Ctrl places it off the grid, where the game allows that.
class PlaceTool final : public Tool {
public:
    bool press(const ToolContext& context) override;
    void drag(const ToolContext& context) override;
    void release(const ToolContext& context) override;
    ToolPreview preview(const ToolContext& context, bool pressed) override;

private:
    void place(const ToolContext& context);

    Cell m_lastCell;
    QString m_layer;
    QString m_placed; ///< The id of the last object that this gesture placed.
};

/// Shows the toolbox's clip under the mouse, and pastes it at a click.
class PasteTool final : public Tool {
public:
    bool press(const ToolContext&) override { return true; }
    void release(const ToolContext& context) override;
    ToolPreview preview(const ToolContext& context, bool pressed) override;
};

} // namespace fuseyard
