#pragma once

#include "editor/tools/tool.h"

namespace fuseyard {

/// Stands the toolbox's prefab on the cell under the mouse. With Ctrl, off the grid where the game allows that.
class PlaceTool final : public Tool {
public:
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    Ghost ghost(const Pointer& pointer, bool pressed) override;

private:
    QString m_placed;
};

/// Carries the toolbox's clip under the mouse until a click puts it down.
class PasteTool final : public Tool {
public:
    bool press(const Pointer&) override { return true; }
    void release(const Pointer& pointer) override;
    Ghost ghost(const Pointer& pointer, bool pressed) override;
};

} // namespace fuseyard
