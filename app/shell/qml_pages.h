#pragma once

#include "app/shell/shell.h"

#include <QQmlEngine>

class QQuickWidget;
class QStackedWidget;

namespace fuseyard {

class GamePage;

/// Loads the parts of the window that are QML, each when it is first wanted: one who opens a map or a game from the
/// command line may never see the others.
class QmlPages {
public:
    /// Both must outlive it.
    QmlPages(Shell& shell, QStackedWidget& window);
    ~QmlPages();

    /// A page of the window.
    QWidget* loadMenus();
    /// Leaves their memory to a map.
    void unloadMenus();
    bool isMenus(const QWidget* page) const;
    /// The page must go before this does.
    void loadHud(GamePage& page);

private:
    void load(const QString& name, const QVariantMap& properties, QQuickWidget& widget);

    Shell& m_shell;
    QStackedWidget& m_window;
    QQmlEngine m_engine;
    std::unique_ptr<QQuickWidget> m_menus;
};

} // namespace fuseyard
