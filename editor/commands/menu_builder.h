#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>

class QAction;
class QMenu;
class QToolBar;

namespace fuseyard {

class Editor;
class Document;
class MapView;
class EditorPanels;
class ProblemsPanel;

/// Fills the editor's menus and tool bar. Each of the functions below it adds one group of commands.
class MenuBuilder {
public:
    MenuBuilder(Editor& editor, QToolBar& toolBar) : editor(editor), toolBar(toolBar) {}

    /// Adds a menu, into which the following commands go.
    QMenu* beginMenu(const QString& title);
    void addSeparator();
    /// Adds a submenu to the current menu, with the commands that `fill` adds.
    QMenu* addSubmenu(const QString& title, const std::function<void()>& fill);
    /// Adds a command that acts on the current view, after committing a half-typed field and cancelling any gesture.
    /// `icon` may be null. `key` lists shortcuts, with "; " between them.
    QAction* addCommand(const char* icon, const QString& text, const QString& key, std::function<void(MapView&)> run);
    /// Adds a checkable command. `run` gets the new state.
    QAction* addToggle(const char* icon, const QString& text, const QString& key, const std::function<void(bool)>& run);

    /// Adds a command for which it matters where the focus is, so that is left alone.
    QAction* addFocusCommand(const char* icon, const QString& text, const QString& key,
                             std::function<void(MapView&)> run);

    /// Keeps a command disabled for as long as `whyDisabled` returns a reason.
    void disableWhen(QAction* action, std::function<QString(const Document&)> whyDisabled);
    /// Shows a command only for the maps that it fits.
    void showOnlyIf(QAction* action, std::function<bool(const Document&)> fits);

    /// The commands that context menus offer too. Null stands for a separator.
    struct ContextCommands {
        QList<QAction*> canvas;
        QList<QAction*> layers;
        QList<QAction*> levels;
    } context;
    Editor& editor;
    QToolBar& toolBar;

private:
    QMenu* m_menu = nullptr;
    QString m_title;
};

void addFileCommands(MenuBuilder& menus);
void addEditCommands(MenuBuilder& menus);
void addToolCommands(MenuBuilder& menus);
void addObjectCommands(MenuBuilder& menus);
void addLevelCommands(MenuBuilder& menus);
void addGenerateCommands(MenuBuilder& menus);
void addTilesetCommands(MenuBuilder& menus);
void addScriptCommands(MenuBuilder& menus);
/// Returns the menu, for the panels to be added to.
QMenu* addViewCommands(MenuBuilder& menus);
void addPlayCommands(MenuBuilder& menus);
/// Adds them to the menu that was begun last.
void addCheckCommands(MenuBuilder& menus, ProblemsPanel& panel);
void addTogetherCommands(MenuBuilder& menus);
void addHelpCommands(MenuBuilder& menus);

} // namespace fuseyard
