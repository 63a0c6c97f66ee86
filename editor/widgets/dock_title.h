#pragma once

#include <QWidget>

class QDockWidget;
class QMainWindow;
class QToolButton;

namespace fuseyard {

/// The title bar of a dock. While a tab names the dock, it shrinks to a grip by which the dock can still be dragged.
class DockTitle final : public QWidget {
    Q_OBJECT

public:
    DockTitle(QDockWidget& dock, QMainWindow& window);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    /// Call this when docks have been moved, shown or hidden.
    void followTabs();

signals:
    void closeRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QDockWidget& m_dock;
    QMainWindow& m_window;
    QToolButton* m_close;
    bool m_isGrip = false;
};

} // namespace fuseyard
