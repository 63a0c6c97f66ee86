#include "editor/commands/menus.h"
#include "editor/docks/script_rows.h"
#include "editor/document/chosen.h"
#include "editor/document/prefabs.h"
#include "editor/document/script_files.h"
#include "editor/editor.h"
#include "gamecore/formats/files.h"
#include "gamecore/map/assets.h"

#include <QToolBar>

namespace fuseyard {
namespace {

void writeAnnotations(Document& document) {
    if (!document.ensureFolder())
        return;
    const QString path = resolvePath(document.folder(), "fuseyard.d.lua");
    const auto written =
        readFile(":/lua/fuseyard.d.lua").and_then([&](const QByteArray& text) { return writeFile(path, text); });
    emit document.noticed({written ? phrase("Editors with the Lua Language Server now know the API, from %1.", path)
                                   : written.error().toString()});
}

} // namespace

void addScriptCommands(Menus& menus) {
    menus.begin(phrase("&Script"));
    menus.bar.addSeparator();
    menus.bar.addAction(menus.command("script", phrase("&Edit the Script"), "Ctrl+E", [](MapView& view) {
        Document& document = view.document();
        emit document.scriptRequested((scriptsIn(propertiesOfChosen(document)) + scriptNames(document)).value(0), 0);
    }));
    menus.command("new", phrase("&New Script..."), {}, [](MapView& view) { newScriptDialog(&view, view.document()); });
    menus.command(nullptr, phrase("Write the API's &Annotations"), {},
                  [](MapView& view) { writeAnnotations(view.document()); });
    menus.separate();
    menus.command("prefab", phrase("Save as a &Prefab..."), "Ctrl+Shift+G",
                  [](MapView& view) { saveAsPrefabDialog(&view, view.document()); });
    menus.command(nullptr, phrase("Apply Overrides to All &Uses"), {},
                  [](MapView& view) { applyToPrefabs(view.document()); });
    menus.command(nullptr, phrase("&Revert to the Prefab"), {},
                  [](MapView& view) { revertToPrefabs(view.document()); });
    menus.command(nullptr, phrase("&Detach from the Prefab"), {},
                  [](MapView& view) { detachFromPrefabs(view.document()); });
}

} // namespace fuseyard
