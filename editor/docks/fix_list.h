#pragma once

#include "editor/canvas/map_view.h"
#include "editor/document/fix_search.h"

#include <QPointer>

class QLabel;

namespace fuseyard {

/// Offers the fixes of one problem as buttons, and looks for more in the background. The canvas previews the fix whose
/// button has the mouse or else the focus, and pressing the button applies it.
class FixList final : public QWidget {
    Q_OBJECT

public:
    explicit FixList(QWidget* parent);

    /// The problem must be one of the view's map as it is now. Call `clear` when that map changes.
    void offer(MapView& view, const Problem& problem);
    /// Withdraws the fixes and the preview, and cancels the search.
    void clear();

signals:
    /// The search has found fixes.
    void buttonsAdded();

private:
    void addButton(const Problem::Fix& fix);
    void showFound(const std::vector<Problem::Fix>& fixes);
    void setStatus(const QString& text);
    void updatePreview();
    void apply(int index);

    QPointer<MapView> m_view;
    int m_level = 0;
    std::vector<Problem::Fix> m_fixes;
    std::vector<QWidget*> m_buttons; ///< One for each fix.
    int m_hovered = -1;
    int m_focused = -1;
    QLabel* m_status;
    FixSearch m_search;
};

} // namespace fuseyard
