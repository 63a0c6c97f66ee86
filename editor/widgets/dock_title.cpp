#include "editor/widgets/dock_title.h"

#include "editor/widgets/icons.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QPainter>
#include <QToolButton>

namespace fuseyard {

DockTitle::DockTitle(QDockWidget& dock, QMainWindow& window)
    : QWidget(&dock), m_dock(dock), m_window(window), m_close(new QToolButton(this)) {
    m_close->setIcon(themedIcon("close"));
    m_close->setIconSize({12, 12});
    m_close->setAccessibleName(tr("Close %1").arg(dock.windowTitle()));
    m_close->setFocusPolicy(Qt::TabFocus);
    connect(m_close, &QToolButton::clicked, this, &DockTitle::closeRequested);
}

QSize DockTitle::sizeHint() const {
    return {60, m_isGrip ? 7 : 24};
}

void DockTitle::followTabs() {
    const bool hasTab = !std::ranges::all_of(m_window.tabifiedDockWidgets(&m_dock), &QWidget::isHidden);
    if (hasTab == m_isGrip)
        return;
    m_isGrip = hasTab;
    m_close->setVisible(!hasTab);
    updateGeometry();
    update();
}

void DockTitle::resizeEvent(QResizeEvent*) {
    m_close->setGeometry(width() - height(), 0, height(), height());
}

void DockTitle::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (m_isGrip) {
        painter.fillRect(width() / 2 - 14, 2, 28, 2, palette().color(QPalette::Mid));
        return;
    }
    painter.fillRect(rect(), palette().color(QPalette::AlternateBase));
    painter.drawText(rect().adjusted(10, 0, 0, 0), Qt::AlignVCenter, m_dock.windowTitle());
}

} // namespace fuseyard
