#pragma once

#include "editor/canvas/map_view.h"
#include "editor/commands/packing_permissions.h"

#include <QMainWindow>
#include <QPointer>
#include <QUndoGroup>

class QLabel;
class QTabWidget;

namespace fuseyard {

class ConsolePanel;
class DocumentPanel;
class ScriptPanel;
class Minimap;
class PalettePanel;
class ProblemsPanel;

/// What the editor asks the application to run.
struct Playtest {
    enum class Start : std::uint8_t { Anew, AtCursor, Resumed };

    QPointer<MapView> view;
    Start start = Start::Anew;
    std::optional<Strength> bots = {}; ///< In all the free seats.
};

/// The editor's page of the window: a tab for each open map, and the panels around them.
/// It only asks for a playtest or for hosting; the application runs those.
class Editor : public QMainWindow {
    Q_OBJECT

public:
    /// Unsaved work is kept in `draftFolder`.
    Editor(SpriteCache& sprites, QString draftFolder, QWidget* parent = nullptr);
    ~Editor() override;

    /// Shows a map in a new tab, or comes to the tab that has its file already.
    void open(const OpenedMap& opened, const QString& source);
    /// Offers the work that a program which crashed left unsaved. True when any is now open.
    bool offerRecovery();
    /// Null while no map is open.
    MapView* view() const;
    /// False when it failed or was cancelled.
    bool save(MapView& view, bool askForPath);
    /// Asks which layers are solid and what the objects are, for a map from another editor.
    void askImportChoices(MapView& view, bool startFromRemembered);
    void closeTab(MapView& view);
    /// Offers to save each changed map. False when the designer cancels.
    bool confirmClosingAll();

    /// Asks about the map's files from outside its folder, before others get it. False when they may not be sent.
    bool confirmSending(Map& map);
    /// The same for a map that is only played here. What is refused is left out of saved games and recordings.
    void askAboutOutsideFiles(Map& map);
    /// Has the application host the map, if its files may be sent.
    void host(MapView& view);
    /// The folders whose files the designer has allowed for good.
    const QStringList& allowedFolders() const { return m_packing.folders(); }
    void forgetAllowedFolders();

    /// The view whose playtest can be resumed.
    void setResumable(MapView* view);
    bool canResume() const { return view() && view() == m_resumable; }

    /// The layout, the view options, the saved stamps, and the answers about imported maps and outside files.
    QVariantMap rememberedState() const;
    void restoreRememberedState(const QVariantMap& state);

    Toolbox& toolbox() { return m_toolbox; }
    QUndoGroup& histories() { return m_histories; }
    void setViewOption(bool ViewOptions::* option, bool on);
    void showHint(const QString& text);
    void searchPalette();
    /// An error also brings the console into view.
    void addToConsole(const ScriptLogLine& logLine);
    void clearConsole();

signals:
    void newRequested(const QString& game);
    /// With no path, the designer is to be asked for one.
    void openRequested(const QString& path);
    void homeRequested();
    void playtestRequested(const fuseyard::Playtest& playtest);
    void watchRequested(const fuseyard::Recording& recording);
    void hostingRequested(const QString& name, const fuseyard::Map& map);
    void saved(const QString& path);
    void hostedMapSaved(const QString& name, const fuseyard::Map& map);
    void rememberedStateChanged();
    /// The map in front, its title or its modified state.
    void currentChanged();
    /// For the application to emit.
    void recentFilesChanged(const QStringList& files);

private:
    void addPanels(QMenu& menu);
    void addProblemsButton();
    MapView& addTab(const OpenedMap& opened, const QString& source, const QString& draftFile);
    QList<MapView*> views() const;
    void showCurrent();
    void showScript(const QString& name, int line);
    void showTitles();
    bool confirmClosing(MapView& view);
    void sharePermissions();

    SpriteCache& m_sprites;
    QString m_draftFolder;
    Toolbox m_toolbox;
    ViewOptions m_options;
    QVariantMap m_importChoices;
    PackingPermissions m_packing;
    QUndoGroup m_histories;
    QTabWidget* m_tabs;
    QLabel* m_hint;
    QLabel* m_status;
    PalettePanel* m_palette;
    Minimap* m_minimap;
    ProblemsPanel* m_problems;
    ScriptPanel* m_script;
    ConsolePanel* m_console;
    QDockWidget* m_campaign = nullptr;
    QDockWidget* m_levels = nullptr;
    QDockWidget* m_layers = nullptr;
    QPointer<MapView> m_resumable;
};

} // namespace fuseyard
