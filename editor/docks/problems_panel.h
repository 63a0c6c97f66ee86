#pragma once

#include "editor/canvas/map_view.h"

#include <QPointer>

class QBoxLayout;
class QLabel;
class QListWidget;
class QPushButton;

namespace fuseyard {

/// Lists the problems of the current map. It can show where each one is, and apply its fix.
class ProblemsPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent);

    void setView(MapView* view);
    /// Gives a command a button under the list.
    void addCommandButton(QAction* command);

signals:
    /// The text and the icon are for the status bar.
    void summaryChanged(const QString& text, const QIcon& icon);

private:
    /// Returns null if no row is current.
    const Problem* currentProblem() const;
    void refresh();
    void fillList();
    void emitSummary();
    void showFix();
    void goToCurrent();
    void fixCurrent();

    QPointer<MapView> m_view;
    std::shared_ptr<const ValidationReport> m_report;
    QLabel* m_emptyLabel;
    QListWidget* m_list;
    QPushButton* m_fix;
    QBoxLayout* m_commands;
};

} // namespace fuseyard
