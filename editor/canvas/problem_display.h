#pragma once

#include "editor/canvas/blocker_marks.h"
#include "editor/canvas/fix_preview.h"

#include <QObject>

namespace fuseyard {

/// What a canvas shows about the problem that the designer is looking into: its blockers, and the preview of a fix.
class ProblemDisplay final : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// These two take the problem of a list's row, or null.
    void setSelected(const Problem* problem);
    void setHovered(const Problem* problem);
    /// Shows what makes the map impossible to win.
    void setSolutionBlockers(std::vector<Blocker> blockers);
    void setFixPreview(std::optional<FixPreview> preview);
    const std::optional<FixPreview>& fixPreview() const { return m_fixPreview; }

    /// For these two, `underMouse` is the problem at which the mouse points on the canvas, or null. The painter is in
    /// units.
    void draw(QPainter& painter, SpriteCache& sprites, int level, const QRectF& exposed,
              const Problem* underMouse) const;
    std::vector<CanvasLabel> labels(const Map& map, int level, double pixelsPerTile, const Problem* underMouse) const;

signals:
    void changed();

private:
    /// A problem that is pointed at stands in for the selected one.
    BlockerMarks problemMarks(const Problem* underMouse) const;

    BlockerMarks m_selected;
    std::optional<BlockerMarks> m_hovered;
    BlockerMarks m_solution;
    std::optional<FixPreview> m_fixPreview;
};

} // namespace fuseyard
