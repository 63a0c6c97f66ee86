#pragma once

#include "app/shell/page_switcher.h"
#include "app/shell/playtester.h"

namespace fuseyard {

/// Starts the games that need no server: offline games, playtests and replays. When the player leaves any game, it
/// returns to the page that they came from.
class GameLauncher final : public QObject {
    Q_OBJECT

public:
    /// The arguments must outlive this object. `window` is the parent of its dialogs.
    GameLauncher(QWidget& window, PageSwitcher& pages, Shell& shell, Editor& editor, GameRunner& runner);

    /// Seats one player for each of `characters`. Without bots, it adds as many players as the mode needs.
    void play(const ContentPtr& chosen, const QStringList& characters, BotSeats bots);
    void resume(SavedGame saved);
    void watch(Recording recording, const QString& caption = {});

private:
    void playFromMenu(const QString& path, const QString& mode, const QStringList& characters, int bots, int strength);
    void playtest(const Playtest& request);
    void leaveGame();
    std::vector<JoinCommand> playersOf(const Content& content, const QStringList& characters);
    /// Asks whether files from outside the map's folder may go into saved games and recordings.
    ContentPtr withAllowedFiles(const ContentPtr& content);

    QWidget& m_window;
    PageSwitcher& m_pages;
    Shell& m_shell;
    Editor& m_editor;
    GameRunner& m_runner;
    Playtester m_playtester;
};

} // namespace fuseyard
