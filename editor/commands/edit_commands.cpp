#include "editor/commands/menu_builder.h"
#include "editor/editor.h"
#include "editor/operations/clips.h"
#include "editor/operations/paste.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolBar>

namespace fuseyard {
namespace {

/// Shows a notice if nothing is selected.
bool requireSelection(Document& document) {
    const bool hasAny = !document.selection().cells.isEmpty() || !document.selection().objects.isEmpty();
    if (!hasAny)
        emit document.noticeRequested({phrase("Nothing is selected. Press R and drag over what you want.")});
    return hasAny;
}

void eraseAndCommit(Document& document, const QString& label, LinksToRemoved links) {
    if (selectedLayers(document).empty() && !document.selection().cells.isEmpty())
        emit document.noticeRequested({phrase("The selected cells were not erased, because their layers are locked.")});
    eraseSelection(document, links);
    document.commit(label);
}

/// The clip is copied as text, so that it can also be pasted into another running copy of the program.
void copyToClipboard(const Document& document) {
    QGuiApplication::clipboard()->setText(clipText(copySelection(document)));
}

void pasteFromClipboard(Document& document, Toolbox& toolbox) {
    Map target = document.map();
    const auto clip = parseClip(QGuiApplication::clipboard()->text().toUtf8());
    if (!clip) {
        emit document.noticeRequested(
            {phrase("Nothing was pasted: %1.", phrase("the clipboard holds no piece of a map"))});
        return;
    }
    if (const Result<Map> adapted = adaptClip(*clip, target, document.levelIndex()))
        toolbox.beginPaste(*clip);
    else
        emit document.noticeRequested({phrase("Nothing was pasted: %1.", adapted.error().cause)});
}

void addHistoryCommands(MenuBuilder& menus) {
    QUndoGroup* histories = &menus.editor.histories();
    QAction* undo = menus.addCommand("undo", phrase("&Undo"), "Ctrl+Z", [histories](MapView&) { histories->undo(); });
    QAction* redo =
        menus.addCommand("redo", phrase("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", [histories](MapView&) { histories->redo(); });
    undo->setEnabled(false);
    redo->setEnabled(false);
    QObject::connect(histories, &QUndoGroup::canUndoChanged, undo, &QAction::setEnabled);
    QObject::connect(histories, &QUndoGroup::canRedoChanged, redo, &QAction::setEnabled);
    QObject::connect(histories, &QUndoGroup::undoTextChanged, undo,
                     [undo](const QString& step) { undo->setText(phrase("&Undo %1", step)); });
    QObject::connect(histories, &QUndoGroup::redoTextChanged, redo,
                     [redo](const QString& step) { redo->setText(phrase("&Redo %1", step)); });
    menus.toolBar.addSeparator();
    menus.toolBar.addActions({undo, redo});
}

} // namespace

void addEditCommands(MenuBuilder& menus) {
    menus.beginMenu(phrase("&Edit"));
    addHistoryCommands(menus);
    menus.addSeparator();
    menus.addCommand(nullptr, phrase("Cu&t"), "Ctrl+X", [](MapView& view) {
        if (!requireSelection(view.document()))
            return;
        copyToClipboard(view.document());
        eraseAndCommit(view.document(), phrase("Cut"), LinksToRemoved::Keep);
    });
    menus.addCommand(nullptr, phrase("&Copy"), "Ctrl+C", [](MapView& view) {
        if (requireSelection(view.document()))
            copyToClipboard(view.document());
    });
    menus.addCommand(nullptr, phrase("&Paste"), "Ctrl+V", [&editor = menus.editor](MapView& view) {
        pasteFromClipboard(view.document(), editor.toolbox());
    });
    menus.addCommand("remove", phrase("&Delete"), "Del; Backspace", [](MapView& view) {
        if (requireSelection(view.document()))
            eraseAndCommit(view.document(), phrase("Delete"), LinksToRemoved::Clear);
    });
    menus.addSeparator();
    menus.addCommand(nullptr, phrase("Select &All"), "Ctrl+A", [](MapView& view) {
        Selection all{.cells = cellsOf(view.document().level().size), .allLayers = true};
        for (const Object& object : *view.document().level().objects)
            all.objects << object.id;
        view.document().select(all);
    });
    menus.addCommand(nullptr, phrase("Select &None"), "Ctrl+Shift+A",
                     [](MapView& view) { view.document().select({}); });
}

} // namespace fuseyard
