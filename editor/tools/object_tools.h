#pragma once

#include "editor/tools/tool.h"

namespace fuseyard {

/// In units.
QRectF boundsOf(const Document& document, const Object& object);
/// The frontmost object at a point of the present level, or null.
const Object* objectAt(const Document& document, QPointF point);
/// Part of a gesture: the caller commits.
void removeObjects(Document& document, const QStringList& ids);

/// Stands the brush's prefab on the cell under the mouse. With Ctrl, off the grid where the game allows that.
class PlaceTool final : public Tool {
public:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    Ghost ghost(const Pointer& pointer, bool pressed) const override;

private:
    QString m_placed;
};

/// Selects objects by a click or a rubber band, and moves them by whole cells, or freely with Ctrl.
class SelectTool final : public Tool {
public:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    Ghost ghost(const Pointer& pointer, bool pressed) const override;

private:
    QPointF m_start;
    bool m_moving = false;
    Shared<std::vector<Object>> m_before;
};

} // namespace fuseyard
