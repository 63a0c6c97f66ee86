#include "editor/commands/menu_builder.h"
#include "editor/dialogs/help_dialog.h"
#include "editor/editor.h"

namespace fuseyard {

void addHelpCommands(MenuBuilder& menus) {
    menus.beginMenu(phrase("&Help"));
    menus.addCommand("help", phrase("Editor &Help"), "F1",
                     [&editor = menus.editor](MapView&) { showEditorHelp(*editor.menuBar(), editor); });
}

} // namespace fuseyard
