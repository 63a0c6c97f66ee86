#include "editor/commands/menu_builder.h"
#include "editor/dialogs/name_dialogs.h"
#include "editor/document/script_files.h"
#include "editor/document/selected_properties.h"
#include "editor/editor.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/map/assets.h"

#include <QToolBar>

namespace fuseyard {
namespace {

/// Shows the first script of the selected objects or the map, or failing that any script.
void showFirstScript(MapView& view) {
    Document& document = view.document();
    const QStringList names = scriptsIn(selectedProperties(document)) + scriptNames(document);
    emit document.scriptRequested(names.value(0), 0);
}

void writeAnnotations(Document& document) {
    if (!document.ensureFolder())
        return;
    const QString path = resolvePath(document.folder(), "fuseyard.d.lua");
    const auto written =
        readFile(":/lua/fuseyard.d.lua").and_then([&](const QByteArray& text) { return writeFile(path, text); });
    emit document.noticeRequested(
        {written ? phrase("The API was written to %1, where the Lua Language Server finds it.", path)
                 : written.error().toString()});
}

} // namespace

void addScriptCommands(MenuBuilder& menus) {
    menus.beginMenu(phrase("&Script"));
    menus.toolBar.addSeparator();
    menus.toolBar.addAction(menus.addCommand("script", phrase("&Edit the Script"), "Ctrl+E", showFirstScript));
    menus.addCommand("new", phrase("&New Script..."), {},
                     [](MapView& view) { newScriptDialog(&view, view.document()); });
    menus.addCommand(nullptr, phrase("Write the API's &Annotations"), {},
                     [](MapView& view) { writeAnnotations(view.document()); });
}

} // namespace fuseyard
