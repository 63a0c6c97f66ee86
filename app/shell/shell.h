#pragma once

#include "app/cli/user_folders.h"
#include "app/play/gamepads.h"
#include "app/play/player_storage.h"
#include "app/shell/daily_level.h"
#include "app/shell/join_controller.h"
#include "app/shell/local_maps.h"
#include "app/shell/recent_maps.h"
#include "hostpanel/client/author_keys.h"
#include "hostpanel/panel/host_controller.h"

namespace fuseyard {

/// The root object of the QML menus. It holds their models and the current screen, and signals the requests that they
/// make of the window.
class Shell : public QObject {
    Q_OBJECT
    Q_PROPERTY(Screen screen READ screen WRITE setScreen NOTIFY screenChanged)
    /// The title of the map in the editor. It is empty while no map is open.
    Q_PROPERTY(QString editedTitle MEMBER m_editedTitle NOTIFY editedTitleChanged)
    /// Whether the editor has opened the present screen, so that going back leads there.
    Q_PROPERTY(bool returnsToEditor MEMBER m_returnsToEditor NOTIFY returnsToEditorChanged)
    /// This is false while the editor or a game covers the menus.
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY shownChanged)
    /// This is false until the menus have been on screen, so that slow pictures need not hold up their first frame.
    Q_PROPERTY(bool painted MEMBER m_painted NOTIFY paintedChanged)
    Q_PROPERTY(int padCount READ padCount NOTIFY padCountChanged)
    Q_PROPERTY(fuseyard::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(fuseyard::PlayerStorage* storage READ storage CONSTANT)
    Q_PROPERTY(fuseyard::LocalMaps* localMaps READ localMaps CONSTANT)
    Q_PROPERTY(fuseyard::DailyLevel* daily READ daily CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* recentMaps READ recentMapRecords CONSTANT)
    Q_PROPERTY(fuseyard::HostController* host READ host CONSTANT)
    Q_PROPERTY(fuseyard::JoinController* join READ join CONSTANT)

public:
    /// Menus.qml lists the pages in the same order.
    enum Screen { Start, Play, Join, Host, Saved, Settings };
    Q_ENUM(Screen)

    Shell(const UserFolders& folders, SpriteCache& sprites, QObject* parent = nullptr);

    Screen screen() const { return m_screen; }
    void setScreen(Screen screen);
    void setEditedTitle(const QString& title);
    void setReturnsToEditor(bool returns) { setProperty("returnsToEditor", returns); }
    void setShown(bool shown) { setProperty("shown", shown); }
    void markPainted() { setProperty("painted", true); }

    /// Returns the record in `ProgressStore::games` for one of the local maps, or an empty one.
    Q_INVOKABLE QVariantMap progressOn(const QString& path, const QString& mode);

    /// Returns the best time that was run on this computer in a race on one of the local maps, or an empty text.
    Q_INVOKABLE QString bestTimeOn(const QString& path, const QString& mode);

    Gamepads& gamepads() { return m_gamepads; }
    int padCount() const { return static_cast<int>(m_gamepads.all().size()); }
    ImageProviders& images() { return m_images; }
    Preferences* preferences() { return &m_preferences; }
    PlayerStorage* storage() { return &m_storage; }
    LocalMaps* localMaps() { return &m_localMaps; }
    DailyLevel* daily() { return &m_daily; }
    RecentMaps& recentMaps() { return m_recentMaps; }
    RecordModel* recentMapRecords() { return m_recentMaps.records(); }
    HostController* host() { return &m_host; }
    JoinController* join() { return &m_join; }
    const AuthorKeys& authorKeys() const { return m_authorKeys; }

signals:
    void screenChanged();
    void editedTitleChanged();
    void returnsToEditorChanged();
    void shownChanged();
    void paintedChanged();
    void padCountChanged();
    /// The user has browsed for a map, which the Play page should select.
    void mapChosen(const QVariantMap& record);

    void newRequested();
    void tutorialRequested();
    void manualRequested();
    /// `path` names a map, a saved game or a recording. If it is empty, the user is asked for a file.
    void openRequested(const QString& path);
    void editorRequested();
    void playRequested(const QString& path, const QString& mode, const QStringList& characters, int bots, int strength);
    /// The user wants to add a map file to the Play page, or to the server's library.
    void browseRequested();
    void quitRequested();

private:
    Screen m_screen = Start;
    QString m_editedTitle;
    bool m_returnsToEditor = false;
    bool m_shown = false;
    bool m_painted = false;
    Gamepads m_gamepads;
    ImageProviders m_images;
    Preferences m_preferences;
    PlayerStorage m_storage;
    LocalMaps m_localMaps;
    DailyLevel m_daily{m_localMaps, this};
    RecentMaps m_recentMaps;
    HostController m_host;
    JoinController m_join;
    AuthorKeys m_authorKeys;
};

} // namespace fuseyard
