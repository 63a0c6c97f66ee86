#pragma once

#include "editor/canvas/map_view.h"
#include "editor/dialogs/packing_permissions.h"
#include "editor/widgets/previewers.h"
#include "editor/widgets/shortcut_table.h"

#include <QMainWindow>
#include <QPointer>
#include <QUndoGroup>

class QLabel;
class QTabWidget;

namespace fuseyard {

class BriefNotice;
class EditorPanels;

/// What the editor asks the application to run.
struct Playtest {
    enum class Start : std::uint8_t { Anew, AtCursor, Resumed };

    QPointer<MapView> view;
    Start start = Start::Anew;
    std::optional<Strength> bots = {}; ///< If this is set, bots of that strength take all free seats.
};

/// The editor's page of the window: a tab for each open map, and the panels around them.
/// It only asks for a playtest or for hosting; the application runs those. Its menus and panels are made when the first
/// map is opened, so that the start page and a game need not wait for them.
class Editor : public QMainWindow {
    Q_OBJECT

public:
    /// Unsaved work is kept in `draftFolder`.
    Editor(SpriteCache& sprites, SoundPreview& sounds, QString draftFolder, QWidget* parent = nullptr);
    ~Editor() override;

    /// Shows a map in a new tab, or switches to the tab that has its file already.
    void open(const OpenedMap& opened, const QString& source);
    /// Offers to recover the work that a crash left unsaved. Returns whether any was recovered.
    bool offerRecovery();
    /// Returns the current tab, or null while no map is open.
    MapView* view() const;
    void showView(MapView& view);
    /// Returns false if it failed or was cancelled.
    bool save(MapView& view, bool askForPath);
    /// Asks which layers are solid and what the objects are, for a map from another editor.
    void askImportChoices(MapView& view, bool startFromRemembered);
    void closeTab(MapView& view);
    /// Offers to save each changed map. Returns false if the designer cancels.
    bool confirmClosingAll();

    /// Asks whether the files from outside the map's folder may be sent with it. Returns false if they may not.
    bool confirmSending(Map& map);
    /// Asks the same for a map that is only played here. Refused files are left out of saved games and recordings.
    void askAboutOutsideFiles(Map& map);
    /// Asks the application to host the map, if its files may be sent.
    void host(MapView& view);
    /// The folders whose files the designer has allowed permanently.
    const QStringList& allowedFolders() const { return m_packingPermissions.folders(); }
    void forgetAllowedFolders();

    /// Sets the view whose playtest can be resumed, or null for none.
    void setResumable(MapView* view);
    bool canResume() const { return view() && view() == m_resumable; }

    /// Returns what is kept from one start to the next: the layout, the view options, the shortcuts, the saved stamps,
    /// and the answers about imported maps and outside files.
    QVariantMap rememberedState() const;
    /// Call this before the first map is opened.
    void restoreRememberedState(const QVariantMap& state);
    void setRecentFiles(const QStringList& files);

    Previewers previewers() const { return {m_sprites, m_sounds}; }
    Toolbox& toolbox() { return m_toolbox; }
    QUndoGroup& histories() { return m_histories; }
    ShortcutTable& shortcuts() { return m_shortcuts; }
    void setViewOption(bool ViewOptions::* option, bool on);
    void showHint(const QString& text);
    void searchPalette();
    void searchObjects();
    /// The current tab must show the tutorial's map.
    void beginTutorial();
    /// An error also brings the console into view.
    void addToConsole(const ScriptLogLine& logLine);
    void clearConsole();

signals:
    void newRequested();
    void tutorialRequested();
    /// If the path is empty, the application asks for one.
    void openRequested(const QString& path);
    void homeRequested();
    void playtestRequested(const fuseyard::Playtest& playtest);
    /// The caption says what the recording shows.
    void watchRequested(const fuseyard::Recording& recording, const QString& caption);
    void hostingRequested(const QString& name, const fuseyard::Map& map);
    /// The designer wants to edit this map together with others.
    void sharingRequested(fuseyard::MapView* view);
    void joiningRequested(const QString& invite);
    void submissionRequested(fuseyard::MapView* view);
    void playStatisticsRequested(fuseyard::MapView* view);
    void saved(const QString& path, const fuseyard::Map& map);
    /// Call `confirmSending` before the map goes to a server.
    void hostedMapSaved(const QString& name, const fuseyard::Map& map);
    void rememberedStateChanged();
    /// Another tab is current, or the title or the modified state of a map has changed.
    void currentChanged();

    void recentFilesChanged(const QStringList& files);

private:
    void buildInterface();
    void restoreInterface();
    void buildStatusBar();
    void buildMenus();
    MapView& addTab(const OpenedMap& opened, const QString& source, const QString& draftFile);
    QList<MapView*> views() const;
    void showCurrent();
    void showScript(const QString& name, int line);
    void showTitles();
    bool confirmClosing(MapView& view);
    void applyPackingPermissions();

    SpriteCache& m_sprites;
    SoundPreview& m_sounds;
    QString m_draftFolder;
    Toolbox m_toolbox;
    ViewOptions m_options;
    QVariantMap m_importChoices;
    PackingPermissions m_packingPermissions;
    QUndoGroup m_histories;
    ShortcutTable m_shortcuts;
    QMenu* m_canvasMenu = nullptr;
    QTabWidget* m_tabs;
    QLabel* m_hint = nullptr;
    QLabel* m_status = nullptr;
    BriefNotice* m_notice = nullptr;
    EditorPanels* m_panels = nullptr; ///< It is null until the first map is opened.
    QVariantMap m_restoredState;
    QStringList m_recentFiles;
    QPointer<MapView> m_resumable;
};

/// Returns the name that a server is to know the map by.
QString hostedNameOf(const Document& document);

} // namespace fuseyard
