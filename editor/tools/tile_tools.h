#pragma once

#include "editor/tools/tool.h"

namespace fuseyard {

class TileTool : public Tool {
public:
    Ghost ghost(const Pointer& pointer, bool pressed) const override;
};

/// With Shift, it begins with a line from where the last stroke ended.
class BrushTool final : public TileTool {
public:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    std::optional<Cell> m_last;
};

/// A stroke that begins on an object erases objects; any other erases tiles.
class EraserTool final : public Tool {
public:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    Ghost ghost(const Pointer& pointer, bool pressed) const override;

private:
    Cell m_last;
    bool m_objects = false;
};

class BucketTool final : public TileTool {
public:
    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
};

class RectangleTool final : public TileTool {
public:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    Cell m_corner;
    TileGrid m_before;
};

} // namespace fuseyard
