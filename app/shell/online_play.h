#pragma once

#include "app/shell/page_switcher.h"

namespace fuseyard {

/// Connects the network client to the game's page, which itself knows no network. It shows a match when that begins,
/// returns to the menus when it ends, and passes the server's messages to the HUD.
class OnlinePlay final : public QObject {
    Q_OBJECT

public:
    /// The arguments must outlive this object.
    OnlinePlay(PageSwitcher& pages, Shell& shell, GameRunner& runner);

private:
    void onStateChanged();
    void fetchBestTimes();
    void fetchGhost(const QString& course, const QString& name);
    void showChat(const QString& line);
    bool isMatchShown() const;

    PageSwitcher& m_pages;
    Shell& m_shell;
    GameClient& m_client;
    GameRunner& m_runner;
};

} // namespace fuseyard
