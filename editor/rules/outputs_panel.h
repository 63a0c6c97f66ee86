#pragma once

#include "editor/rules/rule_painter.h"

#include <QWidget>

class QListWidget;
class QSpinBox;
class QToolButton;

namespace fuseyard {

/// The tiles, stamps and objects among which the selected rule chooses.
class OutputsPanel final : public QWidget {
    Q_OBJECT

public:
    OutputsPanel(RuleDraft& draft, const RulePainter& painter, QWidget* parent = nullptr);

private:
    /// A number of the selected output.
    struct Field {
        QSpinBox* box;
        std::function<int(const RuleOutput&)> get;
    };

    void addField(QLayout& row, const QString& label, int least, int most, std::function<int(const RuleOutput&)> get,
                  const std::function<void(RuleOutput&, int)>& set);
    void changeOutput(const QString& label, const std::function<void(RuleOutput&)>& edit);
    void addOutputs();
    void refresh();
    void showFields();

    RuleDraft& m_draft;
    const RulePainter& m_painter;
    QListWidget* m_list;
    std::vector<QWidget*> m_forOneOutput;
    std::vector<Field> m_fields;
};

} // namespace fuseyard
