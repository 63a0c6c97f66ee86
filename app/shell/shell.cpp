#include "app/shell/shell.h"

#include "app/shell/theme.h"
#include "gamecore/scene/models/score_text.h"

namespace fuseyard {

Shell::Shell(const UserFolders& folders, SpriteCache& sprites, QObject* parent)
    : QObject(parent), m_images(sprites), m_preferences(folders.settingsFile(), this), m_storage(folders.data, this),
      m_localMaps(m_images, this), m_recentMaps(m_preferences, sprites, folders.data + "/thumbnails"),
      m_host(folders.serverFolder(), folders.settingsFile(), this), m_join(m_preferences, m_images, folders, this),
      m_authorKeys(folders.data + "/author-keys.json") {
    // This must happen before the window creates its widgets, because some of them keep their first font.
    applyTheme(m_preferences.darkTheme());
    connect(&m_preferences, &Preferences::themeChanged, this, [this] { applyTheme(m_preferences.darkTheme()); });
    connect(m_host.dashboard()->previews(), &MatchPreviews::mapArrived, this,
            [this](const QString& hash, const Map& map) { m_images.addMap(hash, map); });
    connect(m_host.dashboard()->previews(), &MatchPreviews::mapForgotten, this,
            [this](const QString& hash) { m_images.removeMap(hash); });
    connect(&m_host, &HostController::joinRequested, this, [this](const GameClient::Login& visit, bool spectate) {
        m_join.openWithTicket(visit, spectate);
        setScreen(Join);
    });
    connect(&m_gamepads, &Gamepads::plugged, this, &Shell::padCountChanged);
    connect(&m_gamepads, &Gamepads::unplugged, this, &Shell::padCountChanged);
    connect(&m_join, &JoinController::hostPanelSessionEnded, this, [this] { setScreen(Host); });
}

void Shell::setScreen(Screen screen) {
    if (screen == Start)
        setReturnsToEditor(false);
    if (screen == Saved)
        m_storage.refresh();
    if (screen == m_screen)
        return;
    m_screen = screen;
    emit screenChanged();
}

QVariantMap Shell::progressOn(const QString& path, const QString& mode) {
    const Map* map = m_localMaps.find(path);
    if (!map || m_storage.progress()->games()->records().empty())
        return {};
    return m_storage.progress()->recordOf(ProgressStore::slotOf(*map, mode));
}

QString Shell::bestTimeOn(const QString& path, const QString& mode) {
    const Map* map = m_localMaps.find(path);
    if (!map || m_storage.ghosts().isEmpty())
        return {};
    const Result<ContentPtr> content = buildContent(*map, {mode});
    if (!content)
        return {};
    const std::vector<GhostStore::Entry> entries = m_storage.ghosts().entriesOf(courseIdOf(**content));
    const auto best = std::ranges::find(entries, GhostStore::Source::Own, &GhostStore::Entry::source);
    return best != entries.end() ? finishTimeText(best->ghost.ticks) : QString();
}

void Shell::setEditedTitle(const QString& title) {
    if (title == m_editedTitle)
        return;
    m_editedTitle = title;
    emit editedTitleChanged();
}

} // namespace fuseyard
