#pragma once

#include "editor/docks/fix_list.h"

#include <QScrollArea>

class QBoxLayout;

namespace fuseyard {

/// What the Problems panel offers for its selected problem: a button for each blocker, one that plays the way into the
/// problem, and the fixes. It is as high as its contents, and scrolls where it cannot be.
class ProblemDetails final : public QScrollArea {
    Q_OBJECT

public:
    /// The Tab key leads from `list` to the buttons.
    ProblemDetails(QWidget& list, QWidget* parent);

    /// The problem must be one of the view's map as it is now. Call `clear` when that map changes.
    void setProblem(MapView& view, const Problem& problem);
    void clear();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

signals:
    /// The caption says what the recording shows.
    void watchRequested(const fuseyard::Recording& recording, const QString& caption);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addButton(const QString& icon, const QString& words, MapView& view, const std::function<void()>& onClick);
    void orderButtons();
    void demonstrate(MapView& view, const Problem& problem);

    QWidget& m_list;
    QBoxLayout* m_column;
    std::vector<QWidget*> m_buttons;
    FixList* m_fixes;
};

} // namespace fuseyard
