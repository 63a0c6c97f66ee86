#pragma once

#include "editor/widgets/previewers.h"

#include <QObject>
#include <QUuid>

#include <set>
#include <vector>

class QAction;
class QDockWidget;
class QMainWindow;
class QMenu;
class QUndoGroup;

namespace fuseyard {

class ConsolePanel;
class DockTitle;
class LayersPanel;
class LevelsPanel;
class MapView;
class Minimap;
class ObjectsPanel;
class PalettePanel;
class ProblemsPanel;
class ScriptPanel;
class TogetherPanel;
class Toolbox;
struct ScriptLogLine;

/// Creates the editor's panels, docks them, points them at the current view, and brings them into sight.
class EditorPanels final : public QObject {
    Q_OBJECT

public:
    /// The window owns the panels and this object.
    EditorPanels(QMainWindow& window, Toolbox& toolbox, Previewers previewers);

    /// Docks the panels in their default layout, and adds a command to `menu` to show or hide each.
    void dock(QMenu& menu, QUndoGroup& histories);
    /// Adds commands to the context menus of those two panels.
    void addContextCommands(const QList<QAction*>& layers, const QList<QAction*>& levels);
    /// Adds the button that sums up the problems to the status bar.
    void addProblemsButton();

    /// Makes all panels show that view's document. Null disables them.
    void setView(MapView* view);
    /// Disconnects the panels from their view before it is destroyed with the window.
    void detach();

    /// A document must be shown.
    void showScript(const QString& name, int line);
    /// The first line, and any error, also brings the console into sight.
    void addToConsole(const ScriptLogLine& logLine);
    void searchPalette();
    void searchObjects();

    PalettePanel& palette() { return *m_palette; }
    ProblemsPanel& problems() { return *m_problems; }
    ScriptPanel& script() { return *m_script; }
    ConsolePanel& console() { return *m_console; }

private:
    /// `topic` is where F1 opens the manual.
    QDockWidget* addDock(QWidget* panel, const char* name, const QString& title, Qt::DockWidgetArea area,
                         const char* topic);
    void showCampaignPanels(bool isCampaign);
    void showTogetherPanel(const MapView* view);
    void raiseLevelsOrLayers();

    QMainWindow& m_window;
    Previewers m_previewers;
    PalettePanel* m_palette;
    ObjectsPanel* m_objects;
    LayersPanel* m_layers;
    LevelsPanel* m_levels;
    Minimap* m_minimap;
    ProblemsPanel* m_problems;
    ScriptPanel* m_script;
    ConsolePanel* m_console;
    TogetherPanel* m_together = nullptr;
    std::vector<DockTitle*> m_titles;
    QAction* m_showCampaign = nullptr;
    QDockWidget* m_campaignDock = nullptr;
    QDockWidget* m_levelsDock = nullptr;
    QDockWidget* m_layersDock = nullptr;
    QMetaObject::Connection m_documentChanged;
    bool m_showsCampaign = false;
    std::set<QUuid> m_shownBefore; ///< Going back to one of these documents leaves the panels as they are.
};

} // namespace fuseyard
