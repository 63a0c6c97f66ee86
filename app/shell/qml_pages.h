#pragma once

#include "app/shell/shell.h"

#include <QQmlEngine>

class QQuickWidget;
class QStackedWidget;

namespace fuseyard {

class GamePage;

/// Loads the QML parts of the window, each when it is first needed. A user who opens a map or a game from the command
/// line may never see the menus.
class QmlPages {
public:
    /// The arguments must outlive this object.
    QmlPages(Shell& shell, QStackedWidget& window);
    ~QmlPages();

    /// Returns the page of the window that shows the menus.
    QWidget* loadMenus();
    /// Frees the memory of the menus while the editor is in use.
    void unloadMenus();
    bool isMenus(const QWidget* page) const;
    /// Shows the host's big screen in a window of its own, which fills a second display if there is one.
    void showBigScreen();
    /// Gives the page its HUD, unless it has one. The page must be destroyed before this object.
    void loadHud(GamePage& page);

private:
    void load(const QString& name, const QVariantMap& properties, QQuickWidget& widget);

    Shell& m_shell;
    QStackedWidget& m_window;
    QQmlEngine m_engine;
    std::unique_ptr<QQuickWidget> m_menus;
    std::unique_ptr<QQuickWidget> m_bigScreen;
};

} // namespace fuseyard
