#include "editor/commands/menu_builder.h"
#include "editor/docks/layers_panel.h"
#include "editor/docks/levels_panel.h"
#include "editor/docks/replace_dialog.h"
#include "editor/editor.h"
#include "editor/operations/arranging.h"
#include "editor/operations/clips.h"
#include "editor/operations/layer_outline.h"
#include "editor/operations/levels.h"
#include "editor/operations/paste.h"
#include "editor/widgets/availability.h"
#include "editor/widgets/code_edit.h"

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

/// Duplicates the layer or the level while its panel has the focus, and otherwise the selection.
void duplicateWhatHasFocus(MapView& view) {
    Document& document = view.document();
    for (const QWidget* widget = view.window()->focusWidget(); widget; widget = widget->parentWidget()) {
        if (qobject_cast<const LayersPanel*>(widget)) {
            duplicateLayer(document);
            return;
        }
        if (qobject_cast<const LevelsPanel*>(widget)) {
            duplicateLevel(document);
            return;
        }
    }
    view.setFocus();
    view.cancelGesture();
    if (!requireSelection(document))
        return;
    if (const Result<> duplicated = duplicateSelection(document); !duplicated)
        emit document.noticeRequested({phrase("Nothing was duplicated: %1.", duplicated.error().cause)});
}

/// Whoever was typing a script gets the focus back, or their next letters would be the canvas's shortcuts.
std::function<void(MapView&)> historyCommand(QUndoGroup& histories, void (QUndoGroup::*step)()) {
    return [&histories, step](MapView& view) {
        auto* script = qobject_cast<CodeEdit*>(view.window()->focusWidget());
        view.setFocus();
        view.cancelGesture();
        (histories.*step)();
        if (script)
            script->setFocus();
    };
}

void addHistoryCommands(MenuBuilder& menus) {
    QUndoGroup* histories = &menus.editor.histories();
    QAction* undo =
        menus.addFocusCommand("undo", phrase("&Undo"), "Ctrl+Z", historyCommand(*histories, &QUndoGroup::undo));
    QAction* redo = menus.addFocusCommand("redo", phrase("&Redo"), "Ctrl+Shift+Z; Ctrl+Y",
                                          historyCommand(*histories, &QUndoGroup::redo));
    const auto allowUndo = [undo](bool can) {
        setWhyDisabled(*undo, can ? QString() : phrase("There is nothing to undo."));
    };
    const auto allowRedo = [redo](bool can) {
        setWhyDisabled(*redo, can ? QString() : phrase("Nothing has been undone."));
    };
    allowUndo(false);
    allowRedo(false);
    QObject::connect(histories, &QUndoGroup::canUndoChanged, undo, allowUndo);
    QObject::connect(histories, &QUndoGroup::canRedoChanged, redo, allowRedo);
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
    QAction* cut = menus.addCommand(nullptr, phrase("Cu&t"), "Ctrl+X", [](MapView& view) {
        if (!requireSelection(view.document()))
            return;
        copyToClipboard(view.document());
        eraseAndCommit(view.document(), phrase("Cut"), LinksToRemoved::Keep);
    });
    QAction* copy = menus.addCommand(nullptr, phrase("&Copy"), "Ctrl+C", [](MapView& view) {
        if (requireSelection(view.document()))
            copyToClipboard(view.document());
    });
    QAction* paste = menus.addCommand(nullptr, phrase("&Paste"), "Ctrl+V", [&editor = menus.editor](MapView& view) {
        pasteFromClipboard(view.document(), editor.toolbox());
    });
    QAction* duplicate = menus.addFocusCommand("duplicate", phrase("Dupl&icate"), "Ctrl+D", duplicateWhatHasFocus);
    QAction* remove = menus.addCommand("remove", phrase("&Delete"), "Del; Backspace", [](MapView& view) {
        if (requireSelection(view.document()))
            eraseAndCommit(view.document(), phrase("Delete"), LinksToRemoved::Clear);
    });
    QAction* replace = menus.addCommand(
        nullptr, phrase("R&eplace a Tile or a Prefab..."), "Ctrl+Shift+R", [&editor = menus.editor](MapView& view) {
            ReplaceDialog(view.document(), editor.toolbox(), editor.previewers().sprites, cellOf(view.cursorPosition()),
                          &view)
                .exec();
        });
    menus.context.canvas << cut << copy << paste << duplicate << remove << replace << nullptr;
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
