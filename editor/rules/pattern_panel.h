#pragma once

#include "editor/rules/rule_painter.h"

#include <QWidget>

class QListWidget;
class QToolButton;

namespace fuseyard {

class PatternGrid;

/// The pattern of the selected rule, beside the kinds that can be painted into it.
class PatternPanel final : public QWidget {
    Q_OBJECT

public:
    PatternPanel(RuleDraft& draft, const RulePainter& painter, QWidget* parent = nullptr);

private:
    void refresh();
    void takeBrush();
    /// Returns the index in the set of the chosen kind. It is negative for "empty" and "any tile".
    int chosenKind() const;
    void addKind();
    void editKind();
    void removeKind();

    RuleDraft& m_draft;
    const RulePainter& m_painter;
    PatternGrid* m_grid;
    QListWidget* m_kinds;
    QToolButton* m_add = nullptr;
    QToolButton* m_edit = nullptr;
    QToolButton* m_remove = nullptr;
    std::optional<std::vector<TileKind>> m_shown;
};

} // namespace fuseyard
