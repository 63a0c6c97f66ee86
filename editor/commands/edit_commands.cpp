#include "editor/commands/menus.h"
#include "editor/document/objects.h"
#include "editor/editor.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolBar>

namespace fuseyard {
namespace {

bool hasSelection(Document& document) {
    const bool some = !document.selection().cells.isEmpty() || !document.selection().objects.isEmpty();
    if (!some)
        emit document.noticed({phrase("Nothing is selected. Press R and drag over what you want.")});
    return some;
}

void erase(Document& document, const QString& label) {
    if (selectedLayers(document).empty() && !document.selection().cells.isEmpty())
        emit document.noticed({phrase("The selected cells are on locked layers, and stay.")});
    eraseSelection(document);
    document.commit(label);
}

/// As text, so that it also goes to another copy of the program.
void copy(const Document& document) {
    QGuiApplication::clipboard()->setText(clipText(copySelection(document)));
}

void paste(Document& document, Toolbox& toolbox) {
    Map target = document.map();
    const auto clip = parseClip(QGuiApplication::clipboard()->text().toUtf8());
    const auto adapted = clip.and_then([&](const Map& map) { return adaptClip(map, target, document.levelIndex()); });
    if (adapted)
        toolbox.carry(*clip);
    else
        emit document.noticed({phrase("Nothing was pasted: %1.",
                                      clip ? adapted.error().cause : phrase("the clipboard holds no piece of a map"))});
}

void addHistoryCommands(Menus& menus) {
    QUndoGroup* histories = &menus.editor.histories();
    QAction* undo = menus.command("undo", phrase("&Undo"), "Ctrl+Z", [histories](MapView&) { histories->undo(); });
    QAction* redo =
        menus.command("redo", phrase("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", [histories](MapView&) { histories->redo(); });
    undo->setEnabled(false);
    redo->setEnabled(false);
    QObject::connect(histories, &QUndoGroup::canUndoChanged, undo, &QAction::setEnabled);
    QObject::connect(histories, &QUndoGroup::canRedoChanged, redo, &QAction::setEnabled);
    QObject::connect(histories, &QUndoGroup::undoTextChanged, undo,
                     [undo](const QString& step) { undo->setText(phrase("&Undo %1", step)); });
    QObject::connect(histories, &QUndoGroup::redoTextChanged, redo,
                     [redo](const QString& step) { redo->setText(phrase("&Redo %1", step)); });
    menus.bar.addSeparator();
    menus.bar.addActions({undo, redo});
}

} // namespace

void addEditCommands(Menus& menus) {
    menus.begin(phrase("&Edit"));
    addHistoryCommands(menus);
    menus.separate();
    menus.command(nullptr, phrase("Cu&t"), "Ctrl+X", [](MapView& view) {
        if (!hasSelection(view.document()))
            return;
        copy(view.document());
        erase(view.document(), phrase("Cut"));
    });
    menus.command(nullptr, phrase("&Copy"), "Ctrl+C", [](MapView& view) {
        if (hasSelection(view.document()))
            copy(view.document());
    });
    menus.command(nullptr, phrase("&Paste"), "Ctrl+V",
                  [&editor = menus.editor](MapView& view) { paste(view.document(), editor.toolbox()); });
    menus.command("remove", phrase("&Delete"), "Del; Backspace", [](MapView& view) {
        if (hasSelection(view.document()))
            erase(view.document(), phrase("Delete"));
    });
    menus.separate();
    menus.command(nullptr, phrase("Select &All"), "Ctrl+A", [](MapView& view) {
        Selection all{{}, cellsOf(view.document().level().size), true};
        for (const Object& object : *view.document().level().objects)
            all.objects << object.id;
        view.document().select(all);
    });
    menus.command(nullptr, phrase("Select &None"), "Ctrl+Shift+A", [](MapView& view) { view.document().select({}); });
}

} // namespace fuseyard
