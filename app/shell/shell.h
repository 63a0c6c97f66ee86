#pragma once

#include "app/cli/user_folders.h"
#include "app/play/gamepads.h"
#include "app/play/library.h"
#include "app/shell/join_controller.h"
#include "app/shell/map_shelf.h"
#include "hostpanel/panel/host_controller.h"

namespace fuseyard {

/// All that the QML menus see: the models, the screen that is shown, and the requests that they make of the window.
class Shell : public QObject {
    Q_OBJECT
    Q_PROPERTY(Screen screen READ screen WRITE setScreen NOTIFY screenChanged)
    /// The title of the map in the editor; empty when none is open.
    Q_PROPERTY(QString editing MEMBER m_editing NOTIFY editingChanged)
    /// False behind the editor or a game.
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY shownChanged)
    Q_PROPERTY(int padCount READ padCount NOTIFY padCountChanged)
    Q_PROPERTY(fuseyard::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(fuseyard::Library* library READ library CONSTANT)
    Q_PROPERTY(fuseyard::MapShelf* shelf READ shelf CONSTANT)
    Q_PROPERTY(fuseyard::HostController* host READ host CONSTANT)
    Q_PROPERTY(fuseyard::JoinController* join READ join CONSTANT)

public:
    enum Screen { Start, New, Play, Join, Host, Saved, Settings };
    Q_ENUM(Screen)

    Shell(const UserFolders& folders, SpriteCache& sprites, QObject* parent = nullptr);

    Screen screen() const { return m_screen; }
    void setScreen(Screen screen);
    void setEditing(const QString& title);
    void setShown(bool shown) { setProperty("shown", shown); }

    Gamepads& gamepads() { return m_gamepads; }
    int padCount() const { return static_cast<int>(m_gamepads.all().size()); }
    Pictures& pictures() { return m_pictures; }
    Preferences* preferences() { return &m_preferences; }
    Library* library() { return &m_library; }
    MapShelf* shelf() { return &m_shelf; }
    HostController* host() { return &m_host; }
    JoinController* join() { return &m_join; }

signals:
    void screenChanged();
    void editingChanged();
    void shownChanged();
    void padCountChanged();
    /// The menu of maps should show this one.
    void mapChosen(const QVariantMap& record);

    void newRequested(const QString& game);
    /// A map, a saved game or a recording. With no path, the user is asked for one.
    void openRequested(const QString& path);
    void editorRequested();
    void playRequested(const QString& path, const QString& mode, const QStringList& characters, int bots, int strength);
    /// Asks for a file to put on the shelf, or into the server's library.
    void browseRequested();
    void quitRequested();

private:
    Screen m_screen = Start;
    QString m_editing;
    bool m_shown = false;
    Gamepads m_gamepads;
    Pictures m_pictures;
    Preferences m_preferences;
    Library m_library;
    MapShelf m_shelf;
    HostController m_host;
    JoinController m_join;
};

} // namespace fuseyard
