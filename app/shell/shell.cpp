#include "app/shell/shell.h"

#include "app/shell/theme.h"

#include <QStandardPaths>

namespace fuseyard {

UserFolders UserFolders::standard() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/maps"};
}

Shell::Shell(const UserFolders& folders, SpriteCache& sprites, QObject* parent)
    : QObject(parent), m_pictures(sprites), m_preferences(folders.config + "/settings.ini", this),
      m_library(folders.data, this), m_shelf(m_pictures, this), m_host(folders.data + "/server", this),
      m_join(m_preferences, m_pictures, folders.cache, this) {
    // Before the window makes its widgets, some of which keep the font that they are born with.
    applyTheme(m_preferences.darkTheme());
    connect(&m_preferences, &Preferences::themeChanged, this, [this] { applyTheme(m_preferences.darkTheme()); });
    connect(&m_host, &HostController::mapOffered, this,
            [this](const QByteArray& hash, const Map& map) { m_pictures.addMap(hash.toHex(), map); });
}

void Shell::setScreen(Screen screen) {
    if (screen == Host)
        m_host.prepare();
    if (screen == Saved)
        m_library.refresh();
    if (std::exchange(m_screen, screen) != screen)
        emit screenChanged();
}

void Shell::setEditing(const QString& title) {
    if (std::exchange(m_editing, title) != title)
        emit editingChanged();
}

void Shell::joinOwnServer() {
    m_join.openOwn(m_host.invite(), m_host.password());
    setScreen(Join);
}

} // namespace fuseyard
