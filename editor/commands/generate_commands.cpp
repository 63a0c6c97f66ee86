#include "editor/commands/menu_builder.h"
#include "editor/document/locked_cells.h"
#include "editor/editor.h"
#include "editor/generation/steering_bar.h"
#include "editor/generation/versions_dialog.h"
#include "gamecore/map/locked_areas.h"

#include <QMenu>

namespace fuseyard {
namespace {

QString whyNothingIsGenerated(const Document& document) {
    return generation::generatorFor(document.map()) ? QString()
                                                    : phrase("Nothing can be generated for this map's mode.");
}

QString whyNoCellsToLock(const Document& document) {
    return document.selection().cells.isEmpty() ? phrase("Select some cells first.") : QString();
}

QString whyNothingToUnlock(const Document& document) {
    return document.level().properties.contains(lockedAreasKey) ? QString()
                                                                : phrase("Nothing in this level is locked.");
}

void lockSelection(MapView& view) {
    Document& document = view.document();
    setLockedCells(document, lockedCellsOf(document.level()) + document.selection().cells, phrase("Lock an area"));
}

void unlockSelection(MapView& view) {
    Document& document = view.document();
    setLockedCells(document, lockedCellsOf(document.level()) - document.selection().cells, phrase("Unlock an area"));
}

void addLockCommands(MenuBuilder& menus) {
    menus.disableWhen(menus.addCommand("lock", phrase("&Lock the Selection"), "Ctrl+L", lockSelection),
                      whyNoCellsToLock);
    menus.disableWhen(menus.addCommand(nullptr, phrase("&Unlock the Selection"), "Ctrl+Shift+L", unlockSelection),
                      [](const Document& document) {
                          const QString reason = whyNothingToUnlock(document);
                          return reason.isEmpty() ? whyNoCellsToLock(document) : reason;
                      });
    const auto unlockAll = [](MapView& view) { setLockedCells(view.document(), {}, phrase("Unlock all areas")); };
    menus.disableWhen(menus.addCommand(nullptr, phrase("Unlock &All Areas"), {}, unlockAll), whyNothingToUnlock);
}

QAction* addVersionsCommand(MenuBuilder& menus, const QString& text, const QString& key, generation::Change change) {
    return menus.addCommand(nullptr, text, key, [&editor = menus.editor, change](MapView& view) {
        VersionsDialog::offer(view, editor.previewers().sprites, change);
    });
}

} // namespace

void addGenerateCommands(MenuBuilder& menus) {
    using generation::Change;
    QMenu* menu = menus.beginMenu(phrase("Ge&nerate"));
    QAction* fill = menus.addCommand("random", phrase("&Fill the Selection"), "F6",
                                     [](MapView& view) { SteeringBar::of(view).fillSelection(); });
    QAction* roll = menus.addCommand(nullptr, phrase("&Roll All That Is Not Locked"), "Shift+F6",
                                     [](MapView& view) { SteeringBar::of(view).rollLevel(); });
    QAction* choices = menus.addCommand("sliders", phrase("Choose the &Difficulty and Parts"), {},
                                        [](MapView& view) { SteeringBar::of(view).offerChoices(); });
    menus.addSeparator();
    addLockCommands(menus);
    menus.addSeparator();
    const QList<QAction*> versions{
        addVersionsCommand(menus, phrase("&Variations of the Level..."), "Ctrl+F6", Change::Variation),
        addVersionsCommand(menus, phrase("&Easier Versions..."), {}, Change::Easier),
        addVersionsCommand(menus, phrase("&Harder Versions..."), {}, Change::Harder)};
    for (QAction* action : versions + QList{fill, roll, choices})
        menus.disableWhen(action, whyNothingIsGenerated);
    menus.context.canvas << menu->menuAction() << nullptr;
    menus.context.levels << versions;
}

} // namespace fuseyard
