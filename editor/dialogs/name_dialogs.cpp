#include "editor/dialogs/name_dialogs.h"

#include "editor/document/prefabs.h"
#include "editor/document/script_files.h"
#include "editor/document/selected_properties.h"

#include <QInputDialog>

namespace fuseyard {
namespace {

void askForName(QWidget* parent, Document& document, const QString& title,
                const std::function<Result<>(const QString&)>& create) {
    bool accepted = false;
    const QString name = QInputDialog::getText(parent, title, phrase("Name:"), QLineEdit::Normal, {}, &accepted);
    if (!accepted)
        return;
    if (const Result<> created = create(name.trimmed()); !created)
        emit document.noticeRequested({phrase("Nothing was made: %1", created.error().toString())});
}

} // namespace

void newScriptDialog(QWidget* parent, Document& document) {
    if (!document.sharing() && !document.ensureFolder()) {
        emit document.noticeRequested({phrase("Scripts are kept beside their map, so the map must be saved first.")});
        return;
    }
    askForName(parent, document, phrase("New script"), [&](const QString& typed) {
        const QString name = typed.endsWith(".lua") ? typed.chopped(4) : typed;
        return createScript(document, name).map([&] {
            addScript(document, name);
            emit document.scriptRequested(name, 0);
        });
    });
}

void saveAsPrefabDialog(QWidget* parent, Document& document) {
    askForName(parent, document, phrase("Save as a prefab"), [&](const QString& name) {
        return saveAsPrefab(document, name).map([&] {
            emit document.noticeRequested({phrase("\"%1\" is now in the palette, under This map's prefabs.", name)});
        });
    });
}

} // namespace fuseyard
