#pragma once

#include "editor/canvas/map_view.h"

#include <QPointer>

class QBoxLayout;
class QLabel;
class QListWidget;
class QPushButton;

namespace fuseyard {

/// Lists what the checks found in the map in front, goes to each problem, and fixes it.
class ProblemsPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent);

    void setView(MapView* view);
    /// Gives a command a button under the list.
    void offer(QAction* command);

signals:
    void summarised(const QString& text, const QIcon& icon);

private:
    /// Null for none.
    const Problem* current() const;
    void refresh();
    void showFix();
    void goToCurrent();
    void fixCurrent();

    QPointer<MapView> m_view;
    std::shared_ptr<const ValidationReport> m_survey;
    QLabel* m_none;
    QListWidget* m_list;
    QPushButton* m_fix;
    QBoxLayout* m_commands;
};

} // namespace fuseyard
