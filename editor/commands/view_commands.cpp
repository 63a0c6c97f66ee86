#include "editor/commands/menus.h"
#include "editor/dialogs/command_palette.h"
#include "editor/editor.h"

#include <QMenu>
#include <QToolBar>

namespace fuseyard {

QMenu* addViewCommands(Menus& menus) {
    Editor& editor = menus.editor;
    QMenu* menu = menus.begin(phrase("&View"));
    menus.command("search", phrase("&Commands..."), "Ctrl+Shift+P; Ctrl+K",
                  [&editor](MapView&) { runCommandPalette(*editor.menuBar(), &editor); });
    menus.command(nullptr, phrase("&Search the Palette"), "Ctrl+F", [&editor](MapView&) { editor.searchPalette(); });
    menus.separate();
    menus.command("zoom-in", phrase("Zoom &In"), "Ctrl++; Ctrl+=; +", [](MapView& view) { view.zoomBy(1); });
    menus.command("zoom-out", phrase("Zoom &Out"), "Ctrl+-; -", [](MapView& view) { view.zoomBy(-1); });
    menus.bar.addSeparator();
    menus.bar.addAction(
        menus.command("zoom-fit", phrase("&Fit the Level"), "Ctrl+0", [](MapView& view) { view.zoomToFit(); }));
    menus.separate();
    const auto option = [&](const char* name, const char* icon, const QString& text, const char* key,
                            bool ViewOptions::* member) {
        QAction* action =
            menus.toggle(icon, text, key, [&editor, member](bool on) { editor.setViewOption(member, on); });
        action->setObjectName(name);
        action->setChecked(ViewOptions().*member);
        return action;
    };
    menus.bar.addAction(option("grid", "grid", phrase("&Grid"), "Ctrl+G", &ViewOptions::grid));
    menus.bar.addAction(option("camera", "camera", phrase("What the &Player Sees"), "K", &ViewOptions::cameraFrame));
    menus.bar.addAction(option("reach", "reach", phrase("&Reach: Where Players Can Get To"), "J", &ViewOptions::reach));
    option("dim", nullptr, phrase("&Dim the Other Layers"), "H", &ViewOptions::dimOtherLayers);
    menus.separate();
    return menu;
}

} // namespace fuseyard
