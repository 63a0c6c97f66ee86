#pragma once

#include "editor/canvas/map_view.h"

#include <QPointer>

class QBoxLayout;
class QLabel;
class QListWidget;

namespace fuseyard {

class ProblemDetails;

/// Lists the problems of the current map. It shows where the selected one is, with its details below the list.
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
    /// The designer has selected a problem.
    void problemChosen();
    /// The caption says what the recording shows.
    void watchRequested(const fuseyard::Recording& recording, const QString& caption);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Returns null for a row that the list does not have.
    const Problem* problemIn(int row) const;
    void refresh();
    void fillList(int currentRow);
    void emitSummary();
    void clearSelection();
    void showDetails();
    void showHovered(int row);
    void goToCurrent();

    QPointer<MapView> m_view;
    std::shared_ptr<const ValidationReport> m_report = std::make_shared<const ValidationReport>();
    QLabel* m_emptyLabel;
    QListWidget* m_list;
    ProblemDetails* m_details;
    const Problem* m_detailed = nullptr; ///< The problem of `m_report` that the details are about.
    QBoxLayout* m_commands;
};

} // namespace fuseyard
