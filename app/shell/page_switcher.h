#pragma once

#include "app/play/game_page.h"
#include "app/shell/qml_pages.h"

namespace fuseyard {

class Editor;

/// Switches the window between its three pages: the QML menus, the editor and the game. Leaving the game's page stops
/// the game, and leaves its match if it was online.
class PageSwitcher final : public QObject {
    Q_OBJECT

public:
    /// The arguments must outlive this object.
    PageSwitcher(QStackedWidget& window, Shell& shell, QmlPages& qml, Editor& editor, GamePage& game);

    void showMenu(Shell::Screen screen);
    void showEditor();
    /// Shows the game's page, and returns its runner, on which the caller must start a game.
    GameRunner& showGame();

    bool isEditorShown() const;
    bool isGameShown() const;

signals:
    void pageChanged();

private:
    void showPage(QWidget* page);

    QStackedWidget& m_window;
    Shell& m_shell;
    QmlPages& m_qml;
    Editor& m_editor;
    GamePage& m_game;
};

} // namespace fuseyard
