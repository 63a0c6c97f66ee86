#pragma once

#include "editor/rules/rule_painter.h"

#include <QWidget>

class QListWidget;

namespace fuseyard {

/// The rules of a draft in their order, each with a picture of its pattern and of what it places.
class RuleList final : public QWidget {
    Q_OBJECT

public:
    RuleList(RuleDraft& draft, const RulePainter& painter, QWidget* parent = nullptr);

signals:
    void addRequested();

private:
    void refresh();
    void moveRule(int from, int to);

    RuleDraft& m_draft;
    const RulePainter& m_painter;
    QListWidget* m_list;
    std::vector<QWidget*> m_forOneRule;
    RuleSet m_shown;
    std::set<QString> m_shownSkipped;
};

} // namespace fuseyard
