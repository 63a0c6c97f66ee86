#pragma once

#include "editor/rules/rule_painter.h"

#include <QWidget>

namespace fuseyard {

/// The pattern of the selected rule, to be painted on. The left button, or Space, asks for the chosen kind in a cell.
/// The right button, or X, asks for anything else. Doing the same again, or Delete, clears the cell.
class PatternGrid final : public QWidget {
    Q_OBJECT

public:
    PatternGrid(RuleDraft& draft, const RulePainter& painter, QWidget* parent = nullptr);

    /// Sets what the left button paints. The condition's offset does not count.
    void setBrush(const RuleCondition& brush) { m_brush = brush; }
    /// Sets how many cells are shown around the middle one. There are more if the pattern needs them.
    void setRadius(int radius);
    /// Returns where the cell at an offset from the middle is drawn.
    QRect rectOf(Cell offset) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int radius() const;
    std::optional<Cell> offsetAt(QPoint point) const;
    std::optional<RuleCondition> conditionAt(Cell offset) const;
    void beginStroke(Cell offset, bool inverted);
    void commitStroke();

    RuleDraft& m_draft;
    const RulePainter& m_painter;
    RuleCondition m_brush;
    int m_radius = 2;
    Cell m_cursor;
    std::vector<Cell> m_stroke;
    std::optional<RuleCondition> m_strokeValue; ///< It is empty for a stroke that clears.
};

} // namespace fuseyard
