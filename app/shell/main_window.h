#pragma once

#include "app/play/game_page.h"
#include "app/play/playtester.h"
#include "app/shell/pad_steering.h"
#include "app/shell/qml_pages.h"
#include "editor/editor.h"

#include <QStackedWidget>

namespace fuseyard {

/// The one window. It shows the menus, the editor or a game, and carries out what each asks of the others.
class MainWindow final : public QStackedWidget {
    Q_OBJECT

public:
    /// Call once, before the QApplication is made.
    static void prepareProcess();

    /// It shows nothing useful until it is told to open, edit, play or show a menu.
    explicit MainWindow(const UserFolders& folders);
    ~MainWindow() override;

    /// A map opens in the editor, a saved game goes on, and a recording plays. A fault is shown to the user.
    void open(const QString& path);
    void edit(const OpenedMap& opened, const QString& source);
    /// One player for each of `characters`, and unless there are bots, as many more as the mode needs.
    void play(const ContentPtr& chosen, const QStringList& characters = {}, BotSeats bots = {});
    void watch(Recording recording);
    void showMenu(Shell::Screen screen);
    void offerRecovery();

    Shell& shell() { return m_shell; }
    Editor& editor() { return m_editor; }
    GamePage& gamePage() { return m_game; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Asks whether its files from outside its folder may go into saved games and recordings.
    ContentPtr withAllowedFiles(const ContentPtr& content);
    void connectShell();
    void connectEditor();
    void connectLink();
    void connectHost();
    void showPage(QWidget* page);
    void showTitle();
    PadSteering::Scene scene();
    GameRunner& showGame();
    void leaveGame();
    std::vector<JoinCommand> playersOf(const Content& content, const QStringList& characters);
    void createMap(const QString& game);
    void playtest(const Playtest& request);
    void host(const QString& name, const Map& map);
    void exportList(const QString& name, const QByteArray& csv);
    void browse();

    SpriteCache m_sprites;
    Shell m_shell;
    QmlPages m_qml{m_shell, *this};
    Editor m_editor;
    GamePage m_game;
    PadSteering m_padSteering;
    Playtester m_playtester;
    bool m_watchesForEditor = false;
};

} // namespace fuseyard
