#pragma once

#include <QKeySequence>

#include <functional>

class QAction;
class QMenu;
class QToolBar;

namespace fuseyard {

class Editor;
class MapView;
class ProblemsPanel;

/// Fills the editor's menus and tool bar. Each of the functions below it adds one group of commands.
class MenuBuilder {
public:
    MenuBuilder(Editor& editor, QToolBar& toolBar) : editor(editor), toolBar(toolBar) {}

    /// Adds a menu, into which the following commands go.
    QMenu* beginMenu(const QString& title);
    void addSeparator();
    /// Adds a command that acts on the current view, after committing a half-typed field and cancelling any gesture.
    /// `icon` may be null. `key` lists shortcuts, with "; " between them.
    QAction* addCommand(const char* icon, const QString& text, const QString& key, std::function<void(MapView&)> run);
    /// Adds a checkable command. `run` gets the new state.
    QAction* addToggle(const char* icon, const QString& text, const QString& key, const std::function<void(bool)>& run);

    Editor& editor;
    QToolBar& toolBar;

private:
    QMenu* m_menu = nullptr;
};

void addFileCommands(MenuBuilder& menus);
void addEditCommands(MenuBuilder& menus);
void addToolCommands(MenuBuilder& menus);
void addLevelCommands(MenuBuilder& menus);
void addTilesetCommands(MenuBuilder& menus);
void addScriptCommands(MenuBuilder& menus);
/// Returns the menu, for the panels to be added to.
QMenu* addViewCommands(MenuBuilder& menus);
void addPlayCommands(MenuBuilder& menus);
/// Adds them to the menu that was begun last.
void addCheckCommands(MenuBuilder& menus, ProblemsPanel& panel);
void addHelpCommands(MenuBuilder& menus);

} // namespace fuseyard
