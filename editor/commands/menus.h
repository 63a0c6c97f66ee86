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

/// What the groups of commands build their menus with.
class Menus {
public:
    Menus(Editor& editor, QToolBar& bar) : editor(editor), bar(bar) {}

    /// Later commands go into the new menu.
    QMenu* begin(const QString& title);
    void separate();
    /// It acts on the view in front, once any gesture and half-typed field are dealt with.
    QAction* command(const char* icon, const QString& text, const QString& key, std::function<void(MapView&)> act);
    /// `act` gets the new state.
    QAction* toggle(const char* icon, const QString& text, const QString& key, const std::function<void(bool)>& act);

    Editor& editor;
    QToolBar& bar;

private:
    QMenu* m_menu = nullptr;
};

void addFileCommands(Menus& menus);
void addEditCommands(Menus& menus);
void addToolCommands(Menus& menus);
void addLevelCommands(Menus& menus);
void addTilesetCommands(Menus& menus);
void addScriptCommands(Menus& menus);
/// Returns the menu, for the panels to be added to.
QMenu* addViewCommands(Menus& menus);
void addPlayCommands(Menus& menus);
/// At the end of the menu that was begun last.
void addCheckCommands(Menus& menus, ProblemsPanel& panel);

} // namespace fuseyard
