#include "editor/commands/menu_builder.h"
#include "editor/dialogs/command_palette.h"
#include "editor/editor.h"

#include <QMenu>
#include <QToolBar>

namespace fuseyard {

QMenu* addViewCommands(MenuBuilder& menus) {
    Editor& editor = menus.editor;
    QMenu* menu = menus.beginMenu(phrase("&View"));
    menus.addCommand("search", phrase("&Commands..."), "Ctrl+Shift+P; Ctrl+K",
                     [&editor](MapView&) { runCommandPalette(*editor.menuBar(), &editor); });
    menus.addCommand(nullptr, phrase("&Search the Palette"), "Ctrl+F", [&editor](MapView&) { editor.searchPalette(); });
    menus.addSeparator();
    menus.addCommand("zoom-in", phrase("Zoom &In"), "Ctrl++; Ctrl+=; +", [](MapView& view) { view.zoomBy(1); });
    menus.addCommand("zoom-out", phrase("Zoom &Out"), "Ctrl+-; -", [](MapView& view) { view.zoomBy(-1); });
    menus.toolBar.addSeparator();
    menus.toolBar.addAction(
        menus.addCommand("zoom-fit", phrase("&Fit the Level"), "Ctrl+0", [](MapView& view) { view.zoomToFit(); }));
    menus.addSeparator();
    const auto option = [&](const char* name, const char* icon, const QString& text, const char* key,
                            bool ViewOptions::* member) {
        QAction* action =
            menus.addToggle(icon, text, key, [&editor, member](bool on) { editor.setViewOption(member, on); });
        action->setObjectName(name);
        action->setChecked(ViewOptions().*member);
        return action;
    };
    menus.toolBar.addAction(option("grid", "grid", phrase("&Grid"), "Ctrl+G", &ViewOptions::grid));
    menus.toolBar.addAction(
        option("camera", "camera", phrase("What the &Player Sees"), "K", &ViewOptions::cameraFrame));
    menus.toolBar.addAction(
        option("reach", "reach", phrase("&Reach: Where Players Can Get To"), "J", &ViewOptions::reach));
    option("preview", nullptr, phrase("Preview Parallax and &Animation"), "A", &ViewOptions::preview);
    menus.context.layers << option("dim", nullptr, phrase("&Dim the Other Layers"), "H", &ViewOptions::dimOtherLayers);
    menus.addSeparator();
    return menu;
}

} // namespace fuseyard
