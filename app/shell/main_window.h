#pragma once

#include "app/shell/editing_together.h"
#include "app/shell/editor_audio.h"
#include "app/shell/file_exchange.h"
#include "app/shell/file_opener.h"
#include "app/shell/gamepad_navigation.h"
#include "app/shell/online_play.h"
#include "editor/editor.h"

#include <QStackedWidget>

namespace fuseyard {

/// The program's only window. It owns the menus, the editor and the game's page, and the objects that connect them.
/// Its own work is what concerns the window as a whole: the title, the geometry, dropped files and closing.
class MainWindow final : public QStackedWidget {
    Q_OBJECT

public:
    /// Call this once, before the QApplication is created.
    static void prepareProcess();

    /// The window shows nothing useful until one of the five methods below is called.
    explicit MainWindow(const UserFolders& folders);
    ~MainWindow() override;

    void showMenu(Shell::Screen screen) { m_pages.showMenu(screen); }
    void open(const QString& path) { m_opener.open(path); }
    void edit(const OpenedMap& opened, const QString& source) { m_opener.edit(opened, source); }
    void play(const ContentPtr& content, const QStringList& characters = {}, BotSeats bots = {}) {
        m_launcher.play(content, characters, bots);
    }
    void watch(Recording recording) { m_launcher.watch(std::move(recording)); }

    void joinSharedMap(const QString& invite) { m_together.join(invite); }

    /// Offers to restore the maps that were unsaved when the program last ended, and opens the shared maps that have
    /// unsent edits.
    void offerRecovery();

    Shell& shell() { return m_shell; }
    Editor& editor() { return m_editor; }
    GamePage& gamePage() { return m_game; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectPreferences();
    void connectNavigation();
    void connectHostPanel();
    void updateTitle();
    GamepadNavigation::Context gamepadContext();

    SpriteCache m_sprites;
    Shell m_shell;
    QmlPages m_qml{m_shell, *this};
    EditorAudio m_editorAudio;
    Editor m_editor;
    GamePage m_game;
    PageSwitcher m_pages{*this, m_shell, m_qml, m_editor, m_game};
    GameLauncher m_launcher{*this, m_pages, m_shell, m_editor, m_game.runner()};
    FileExchange m_exchange{*this, m_shell, m_game.runner()};
    FileOpener m_opener{*this, m_pages, m_qml, m_shell, m_editor, m_launcher};
    OnlinePlay m_onlinePlay{m_pages, m_shell, m_game.runner()};
    EditingTogether m_together;
    GamepadNavigation m_gamepadNavigation;
};

} // namespace fuseyard
