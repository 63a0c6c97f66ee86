#pragma once

#include "editor/rules/rule_draft.h"
#include "editor/widgets/zooming_view.h"
#include "gamecore/scene/level_scene.h"

namespace fuseyard {

/// The level with the draft's rules, in which the cells of the selected rule are marked. A click selects the rule that
/// drew a cell, and a drag scrolls.
class RulePreview final : public ZoomingView {
    Q_OBJECT

public:
    RulePreview(RuleDraft& draft, SpriteCache& sprites, QWidget* parent = nullptr);

    void setMarksShown(bool shown);
    /// The cell that was clicked last.
    std::optional<Cell> spot() const { return m_spot; }
    /// Says in a sentence where the selected rule draws, or why it does not.
    QString summary();

signals:
    void spotChanged();

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    /// Returns the cells in view, or none if there are too many to be marked.
    QRect markedArea() const;
    int countMatches(RuleCache& cache, int rule) const;

    RuleDraft& m_draft;
    LevelScene m_scene;
    std::unique_ptr<RuleCache> m_cache;
    bool m_showsMarks = true;
    std::optional<Cell> m_spot;
    QPointF m_lastPoint;
    double m_dragged = 0; ///< How far the mouse has moved since it was pressed, in pixels.
};

} // namespace fuseyard
