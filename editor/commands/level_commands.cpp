#include "editor/commands/menu_builder.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/resize_dialog.h"
#include "editor/docks/asset_picking.h"
#include "editor/editor.h"
#include "editor/operations/layer_outline.h"
#include "editor/operations/levels.h"
#include "editor/operations/structure.h"

namespace fuseyard {
namespace {

void askAndResize(MapView& view) {
    ResizeDialog dialog(view.document().level().size, &view);
    if (dialog.exec() == QDialog::Accepted)
        resizeCurrentLevel(view.document(), dialog.newSize(), dialog.offset());
}

void cropToSelection(MapView& view) {
    Document& document = view.document();
    const QRect kept = document.selection().cells.boundingRect();
    document.select({});
    if (kept.isEmpty())
        emit document.noticeRequested({phrase("Select the cells to keep first.")});
    else
        resizeCurrentLevel(document, {kept.width(), kept.height()}, toCell(-kept.topLeft()));
}

void importSettings(MapView& view, const SettingsImport& importer) {
    const QString path = askFileToOpen(&view, importer.dialogTitle, importer.fileFilter);
    if (path.isEmpty())
        return;
    Warnings warnings;
    const Result<Properties> settings = importer.read(path, view.document().map(), warnings);
    if (!settings) {
        showError(&view, phrase("The settings cannot be used."), settings.error());
        return;
    }
    view.document().edit(importer.undoLabel, [&](Map& map) { map.settings = *settings; });
    showWarnings(&view, phrase("The map has the settings now."), warnings);
}

void openConverted(Editor& editor, Document& document, const Conversion& conversion) {
    if (const Result<Map> map = conversion.convert(document.map(), document.levelIndex()))
        editor.open({*map}, {});
    else
        emit document.noticeRequested({phrase("Nothing was made: %1", map.error().toString())});
}

void addGameCommands(MenuBuilder& menus) {
    Editor& editor = menus.editor;
    for (const GameEditing* game : allGameEditings()) {
        if (const auto importer = game->settingsImport()) {
            QAction* take = menus.addCommand(nullptr, importer->label, {},
                                             [importer = *importer](MapView& view) { importSettings(view, importer); });
            menus.showOnlyIf(take,
                             [game](const Document& document) { return &gameEditingFor(document.map().game) == game; });
        }
        if (const auto conversion = game->conversion()) {
            QAction* convert =
                menus.addCommand(nullptr, conversion->label, {}, [&editor, conversion = *conversion](MapView& view) {
                    openConverted(editor, view.document(), conversion);
                });
            menus.showOnlyIf(convert, [source = conversion->sourceGame](const Document& document) {
                return document.map().game == source;
            });
        }
    }
}

} // namespace

void addLevelCommands(MenuBuilder& menus) {
    menus.beginMenu(phrase("&Level"));
    menus.context.levels << menus.addCommand(nullptr, phrase("&Resize..."), "Ctrl+R", askAndResize);
    menus.addCommand(nullptr, phrase("&Crop to the Selection"), {}, cropToSelection);
    menus.addSeparator();
    menus.addCommand("add", phrase("Add a Le&vel"), {}, [](MapView& view) { addLevel(view.document()); });
    menus.addCommand("duplicate", phrase("D&uplicate the Level"), {},
                     [](MapView& view) { duplicateLevel(view.document()); });
    menus.addCommand(nullptr, phrase("&Next Level"), "PgDown",
                     [](MapView& view) { view.document().setLevelIndex(view.document().levelIndex() + 1); });
    menus.addCommand(nullptr, phrase("&Previous Level"), "PgUp",
                     [](MapView& view) { view.document().setLevelIndex(view.document().levelIndex() - 1); });
    menus.addSeparator();
    menus.addCommand("add", phrase("Add a &Layer"), "Ctrl+Shift+N", [](MapView& view) { addLayer(view.document()); });
    menus.addCommand("object", phrase("Add an &Object Layer"), {},
                     [](MapView& view) { addObjectLayer(view.document()); });
    menus.addCommand("open", phrase("Put the Layer into a New &Group"), {},
                     [](MapView& view) { groupLayer(view.document()); });
    menus.addCommand("duplicate", phrase("Duplicate the La&yer"), {},
                     [](MapView& view) { duplicateLayer(view.document()); });
    menus.addCommand("image", phrase("Add an &Image Layer..."), {}, [&editor = menus.editor](MapView& view) {
        askAndAddImageLayer(view.document(), editor.previewers());
    });
    menus.addCommand(nullptr, phrase("Layer &Above"), "Ctrl+PgUp",
                     [](MapView& view) { view.document().setLayerIndex(view.document().layerIndex() + 1); });
    menus.addCommand(nullptr, phrase("Layer &Below"), "Ctrl+PgDown",
                     [](MapView& view) { view.document().setLayerIndex(view.document().layerIndex() - 1); });
    menus.addSeparator();
    QAction* choices =
        menus.addCommand(nullptr, phrase("&Solid Layers and Object Types..."), {},
                         [&editor = menus.editor](MapView& view) { editor.askImportChoices(view, false); });
    menus.showOnlyIf(
        choices, [](const Document& document) { return gameEditingFor(document.map().game).gameLayerCount() == 0; });
    addGameCommands(menus);
}

} // namespace fuseyard
