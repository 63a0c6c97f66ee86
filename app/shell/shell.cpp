#include "app/shell/shell.h"

#include "app/shell/theme.h"

namespace fuseyard {

Shell::Shell(const UserFolders& folders, SpriteCache& sprites, QObject* parent)
    : QObject(parent), m_pictures(sprites), m_preferences(folders.settingsFile(), this), m_library(folders.data, this),
      m_shelf(m_pictures, this), m_host(folders.serverFolder(), folders.settingsFile(), this),
      m_join(m_preferences, m_pictures, folders.cache, this) {
    // Before the window makes its widgets, some of which keep the font that they are born with.
    applyTheme(m_preferences.darkTheme());
    connect(&m_preferences, &Preferences::themeChanged, this, [this] { applyTheme(m_preferences.darkTheme()); });
    connect(m_host.dashboard()->glimpses(), &MatchPreviews::mapArrived, this,
            [this](const QString& hash, const Map& map) { m_pictures.addMap(hash, map); });
    connect(&m_host, &HostController::visitRequested, this, [this](const GameClient::Visit& visit, bool spectate) {
        m_join.openWithTicket(visit, spectate);
        setScreen(Join);
    });
    connect(&m_gamepads, &Gamepads::plugged, this, &Shell::padCountChanged);
    connect(&m_gamepads, &Gamepads::unplugged, this, &Shell::padCountChanged);
    connect(&m_join, &JoinController::returned, this, [this] { setScreen(Host); });
}

void Shell::setScreen(Screen screen) {
    if (screen == Saved)
        m_library.refresh();
    if (std::exchange(m_screen, screen) != screen)
        emit screenChanged();
}

void Shell::setEditing(const QString& title) {
    if (std::exchange(m_editing, title) != title)
        emit editingChanged();
}

} // namespace fuseyard
