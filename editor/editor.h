#pragma once

#include "editor/panels/map_view.h"

#include <QMainWindow>
#include <QUndoGroup>

class QLabel;
class QTabWidget;

namespace fuseyard {

class DocumentPanel;
class PalettePanel;

/// The editor's page of the window: a tab for each open map, and the panels around them.
/// It only asks for a playtest or for hosting; the application runs those.
class Editor : public QMainWindow {
    Q_OBJECT

public:
    explicit Editor(SpriteCache& sprites, QWidget* parent = nullptr);
    ~Editor() override;

    /// Shows a map in a new tab, or comes to the tab that has its file already.
    void open(const OpenedMap& opened, const QString& source);
    /// Null while no map is open.
    MapView* view() const;
    /// Offers to save each changed map. False when the designer cancels.
    bool confirmClosingAll();

signals:
    void newRequested(const QString& game);
    /// With no path, the designer is to be asked for one.
    void openRequested(const QString& path);
    void homeRequested();
    void playtestRequested(const fuseyard::Map& map, int level);
    void hostingRequested(const QString& name, const fuseyard::Map& map);
    void saved(const QString& path);
    /// The map in front, its title or its modified state.
    void currentChanged();

private:
    /// Adds an action that acts on the view in front, once any gesture and half-typed field are dealt with.
    QAction* command(QMenu* menu, const char* icon, const QString& text, const QKeySequence& key,
                     std::function<void(MapView&)> act);
    void addFileActions(QToolBar* bar);
    void addEditActions(QToolBar* bar);
    void addToolActions(QToolBar* bar);
    void addViewActions(QToolBar* bar);
    void addPlayActions(QToolBar* bar);
    void addPanel(DocumentPanel* panel, const QString& title, Qt::DockWidgetArea area);

    MapView* viewAt(int index) const;
    void showCurrent();
    void showTitles();
    bool save(Document& document, bool askForPath);
    bool confirmClosing(int index);
    void closeTab(int index);

    SpriteCache& m_sprites;
    Toolbox m_toolbox;
    QUndoGroup m_histories;
    QTabWidget* m_tabs;
    QLabel* m_status;
    PalettePanel* m_palette;
    QList<DocumentPanel*> m_panels;
    QMenu* m_viewMenu = nullptr;
    QAction* m_grid = nullptr;
};

} // namespace fuseyard
